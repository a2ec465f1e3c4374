// Code that chooses among instruction sets as it runs, or as it is
// instantiated. Whatever is outside an arm of such a choice must do without
// what that arm uses.
#ifndef SIMD_TIDY_CEILING_CPUCHECKS_H
#define SIMD_TIDY_CEILING_CPUCHECKS_H

#include "Catalog/Extension.h"
#include "Source/Sources.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace simdtidy {

/// Code that runs only on one outcome of a test which may be of the processor.
struct Arm {
  source::TextRange Text;
  /// What the test's words say that the processor has here.
  ExtensionSet Promised;
};

struct CpuChoices {
  clang::FileID File;
  /// None unless some test names an extension, or some arm uses one that the
  /// code around it does not.
  std::vector<Arm> Arms;
  /// Some test names an extension.
  bool AreExplicit = false;

  /// Whether the code at Other may run wherever that at Offset does.
  bool runsWith(unsigned Other, unsigned Offset) const;
  ExtensionSet promisedAt(unsigned Offset) const;
};

class CpuChecks {
public:
  explicit CpuChecks(source::Sources &Src) : Src(Src) {}

  const CpuChoices &choicesIn(const clang::FunctionDecl &Function);
  /// The most that the function may gain, given the arms that it is named in.
  ExtensionSet limitOf(const clang::FunctionDecl &Function);
  /// Whether it has arms, and names other functions.
  bool limitsOthers(const clang::FunctionDecl &Function);

private:
  struct Reference {
    unsigned Offset = 0;
    const clang::FunctionDecl *To = nullptr;
  };
  const std::vector<Reference> &
  referencesIn(const clang::FunctionDecl &Function);
  /// Where the function needs an extension, itself or through another.
  std::vector<std::pair<unsigned, ExtensionSet>>
  needsIn(const clang::FunctionDecl &Function, const CpuChoices &Found);
  /// What it needs whichever arms run.
  ExtensionSet needsOf(const clang::FunctionDecl &Function);
  void findLimits();
  void limit(const clang::FunctionDecl &Function, ExtensionSet To);

  source::Sources &Src;
  std::map<const clang::FunctionDecl *, CpuChoices> Known;
  std::map<const clang::FunctionDecl *, std::vector<Reference>> References;
  llvm::DenseMap<const clang::FunctionDecl *, ExtensionSet> Needs;
  std::optional<llvm::DenseMap<const clang::FunctionDecl *, ExtensionSet>>
      Limits;
};

} // namespace simdtidy

#endif
