// Most functions of a shared header have no advice, and the file that includes
// it can only restrict them further. So they are analysed once, with the
// preamble.
#include "Analysis/Analyser.h"
#include "Source/Functions.h"
#include "Source/References.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

void Analyser::settle() {
  SettledPreamble &Start = Out.Settled;
  for (const Decl *Each : Src.context().getTraversalScope())
    if (Each->isFromASTFile())
      Start.Declarations.push_back(Each->getGlobalID());
  // What was instantiated after the preamble will be so again in each file.
  for (const FunctionDecl *Each : Src.functions()) {
    if (!Each->isFromASTFile())
      continue;
    if (Unsettled.contains(Each) || WithAdvice.contains(Each) ||
        Limits.limitsOthers(*Each))
      Start.Open.push_back(Each->getGlobalID());
    if (LiftedAs.contains(Each))
      Start.ByText[placeOfBody(*Each)].push_back(Each->getGlobalID());
  }
  Src.references().settle(Start);
}

} // namespace simdtidy::source
