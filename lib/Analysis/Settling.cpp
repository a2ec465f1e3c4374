// Most functions of a shared header have no advice, and the file that includes
// it can only restrict them further. So they are analysed once, with the
// preamble.
#include "Analysis/Analyser.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

void Analyser::settle() {
  // The instantiations of a template must agree, and a file may add more.
  for (const Lifted &Unit : make_pointee_range(Functions))
    if (Unit.Source.Function->isTemplateInstantiation())
      Unsettled.insert(Unit.Source.Function);
  // A lambda is found only through the function around it.
  for (const DeclContext *Inner : to_vector(Unsettled))
    for (; Inner; Inner = Inner->getLexicalParent())
      if (const auto *Outer = dyn_cast<FunctionDecl>(Inner))
        Unsettled.insert(Outer);
  for (const FunctionDecl *Each : Src.functions())
    // One with a deduced type may hand out a generic lambda.
    if (Each->isFromASTFile() && !Unsettled.contains(Each) &&
        !Each->getDeclaredReturnType()->getContainedAutoType())
      Out.Settled.insert(Each->getGlobalID().getRawValue());
}

} // namespace simdtidy::source
