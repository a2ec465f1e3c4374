// What a scan learns about a file, in a form that can be cached.
#ifndef SIMD_TIDY_SCAN_FILEVIEW_H
#define SIMD_TIDY_SCAN_FILEVIEW_H

#include "Catalog/Extension.h"
#include "Interface/Finding.h"
#include "Interface/FixVerdict.h"
#include "Lanes/Shown.h"
#include "clang/Tooling/CompilationDatabase.h"
#include <algorithm>
#include <memory>
#include <set>

namespace simdtidy {

inline unsigned endOf(FileRange Range) { return Range.Offset + Range.Length; }
inline bool holds(FileRange Range, unsigned Offset) {
  return Range.Offset <= Offset && Offset < endOf(Range);
}

inline bool holds(llvm::ArrayRef<FileRange> Ranges, unsigned Offset) {
  return std::ranges::any_of(Ranges,
                             [&](FileRange R) { return holds(R, Offset); });
}

/// An intrinsic call behind an inactive #if.
struct HiddenCall {
  unsigned Offset = 0;
  /// The macros that hide it.
  std::vector<std::string> Macros;
  /// The flags that would open it; none if that cannot be told.
  std::vector<std::string> Flags;
};

/// One of the project's files, as one parse saw it.
struct FileView {
  std::string Path; ///< Canonical.
  uint64_t Contents = 0;
  uint64_t Settings = 0;

  std::vector<Finding> Findings;
  std::vector<SkippedFunction> Skipped;
  std::vector<SlightFix> Slight;
  std::vector<WithheldFix> Withheld;
  /// The active code in which a finding would have been made.
  std::vector<FileRange> Analysed;
  unsigned Size = 0;
  unsigned Calls = 0; ///< Hidden or not.
  std::vector<HiddenCall> Hidden;
  /// The offsets of the active calls in templates.
  std::vector<unsigned> InTemplates;
  /// It is of a build for Arm that the scan made up, and has only bugs.
  bool IsOnlyForBugs = false;

  /// The bits of the extensions whose macros, such as __AVX2__, it names.
  unsigned TestedExtensions = 0;
  std::vector<ShownFunction> Lanes;
};

/// A path that a parse asked for, and what it found there.
struct Dependency {
  enum : uint64_t { Missing, Present, Unreadable, FirstHash };
  std::string Path;
  /// One of the above, or a hash of the contents if they were read.
  uint64_t Stamp = Missing;
};

using ParsedCommand =
    std::pair<clang::tooling::CompileCommand, std::optional<ExtensionSet>>;

/// The outcome of one parse.
struct UnitResult {
  std::vector<FileView> Views;
  std::vector<Dependency> Dependencies;
  /// Why it failed; empty if it did not.
  std::vector<std::string> Errors;
  /// The first error is that a C++ module is not at hand.
  bool LacksModule = false;
  /// Of a last check, which is cached as a parse is.
  std::vector<FixVerdict> Verdicts;

  // These are never cached.

  /// The input was refused for its size.
  bool IsPastALimit = false;

  /// The words of the command that were left out, each with the reason.
  std::set<std::string> IgnoredFlags;
  std::string IR;
  /// Each command that its views come from, with the ISA level if one was set.
  std::vector<ParsedCommand> Commands;
};

} // namespace simdtidy

#endif
