// To look into a wrapper, the macros that choose among its branches are taken
// as this build has them, and noted. What follows from that holds only once the
// other x86 builds have been parsed and agree.
#ifndef SIMD_TIDY_SOURCE_ASSUMPTIONS_H
#define SIMD_TIDY_SOURCE_ASSUMPTIONS_H

#include "Source/Sources.h"

namespace simdtidy::source {

/// How a condition asks about a macro: for its value, or whether it is defined.
struct MacroTest {
  std::string Name;
  bool OfValue = false;

  friend auto operator<=>(const MacroTest &, const MacroTest &) = default;
};
using MacroTests = std::set<MacroTest>;

/// LLVM's name for the x86 extension that the macro's name speaks of; empty if
/// none. That is only a hint.
llvm::StringRef featureNamedBy(llvm::StringRef Macro);

class Assumptions {
public:
  /// One that is off assumes nothing.
  Assumptions(Sources &Src, bool IsOn) : Src(Src), IsOn(IsOn) {}

  /// As the functions of these names in Directives.h, with the macros whose
  /// names
  /// speak of instruction sets taken as they are. ByAnyMacro does so for the
  /// project's other switches too.
  bool implies(const Branches &Around, const Branch &Other,
               clang::SourceLocation Use, bool ByAnyMacro = false);
  bool rulesOut(const Branches &Around, const Branch &Other,
                clang::SourceLocation Use);
  /// The same, for it or a branch around it.
  bool leavesOut(const Branch *Innermost, clang::SourceLocation Use,
                 bool ByAnyMacro = false);

  /// The parts of the text that this build has, taking any macro of the project
  /// as it is. Nothing if its directives do more than choose by such macros.
  std::optional<std::vector<TextRange>> activeParts(clang::FileID File,
                                                    TextRange Text);

  /// Gives the macros that the work takes as they are.
  MacroTests record(llvm::function_ref<void()> Work);
  void repeat(const MacroTests &Names) {
    Consulted.insert(Names.begin(), Names.end());
  }

private:
  std::optional<bool> isTaken(const Branch &Other, clang::SourceLocation Use,
                              bool ByAnyMacro);

  Sources &Src;
  bool IsOn;
  MacroTests Consulted;
};

/// Whether `#if Macro` would hold; nothing unless it is defined as 0 or 1.
std::optional<bool> truthOf(const clang::MacroInfo &Macro,
                            const clang::SourceManager &SM);

} // namespace simdtidy::source

#endif
