// To look into a wrapper, the macros that choose among its branches are taken
// as this build has them, and noted. What follows from that holds only once the
// other x86 builds have been parsed and agree.
#ifndef SIMD_TIDY_SOURCE_ASSUMPTIONS_H
#define SIMD_TIDY_SOURCE_ASSUMPTIONS_H

#include "Source/Sources.h"

namespace simdtidy::source {

using MacroNames = std::set<std::string>;

/// By its name, the macro says that a build has an x86 extension above SSE2.
struct MacroLevel {
  /// Higher levels imply lower ones.
  unsigned Rank = 0;
  /// LLVM's name for the extension.
  llvm::StringRef Feature;
};
std::optional<MacroLevel> levelOf(llvm::StringRef Macro);

class Assumptions {
public:
  /// One that is off assumes nothing.
  Assumptions(Sources &Src, bool IsOn) : Src(Src), IsOn(IsOn) {}

  /// As the functions of these names in Directives.h, given the processor, or
  /// with ByAnyMacro the project's switches too.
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

  /// Gives the macros that the work assumes. Other processors' are not among
  /// them: their branches are trusted to mean the same.
  MacroNames record(llvm::function_ref<void()> Work);
  void repeat(const MacroNames &Names) {
    Consulted.insert(Names.begin(), Names.end());
  }

private:
  std::optional<bool> isTaken(const Branch &Other, clang::SourceLocation Use,
                              bool ByAnyMacro);

  Sources &Src;
  bool IsOn;
  MacroNames Consulted;
};

/// Whether `#if Macro` would hold.
bool isSet(const clang::MacroInfo *Macro);

} // namespace simdtidy::source

#endif
