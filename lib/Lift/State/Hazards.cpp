#include "Lift/State/Hazards.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

void HazardQueue::passHazardsAround(TextRange Extent,
                                    function_ref<void()> Walk) {
  const bool InObscured = Here.Obscured;
  const SaveAndRestore WasObscured(
      Here.Obscured, Here.Obscured || Text.obscures(Extent) ||
                         (!Source.Macro && File.hasDirective(Extent)));
  passHazards(Extent.Begin);
  const size_t First = NextHazard;
  passHazards(Extent.End);
  const size_t End = NextHazard;
  Walk();
  for (const Hazard &Each : ArrayRef(Text.Hazards).slice(First, End - First))
    if (Each.Is >= Hazard::Reads)
      applyHazard(Each);
  // Another build may have other code here, so any variable that it names may
  // be written.
  if (Here.Obscured && !InObscured)
    for (const RawToken &Tok : File.tokensIn(Extent))
      if (Tok.Kind == tok::raw_identifier)
        applyHazard({Tok.Range.Begin, Hazard::Writes, File.lexeme(Tok)});
}

void HazardQueue::passHazards(unsigned UpTo) {
  while (NextHazard < Text.Hazards.size() &&
         Text.Hazards[NextHazard].Offset < UpTo)
    applyHazard(Text.Hazards[NextHazard++]);
}

/// The variables that an #if with one arm declares, and that are named only
/// under the same condition. A build without the arm cannot read them.
SmallVector<RegionId> HazardQueue::regionsOnlyOf(const Hazard &End) {
  const Directives &Lines = File.directives();
  SmallVector<RegionId> Regions;
  for (const uint32_t Id : Map.visible()) {
    const VarDecl &Var = *Out.Variables[Id].Decl;
    const Branch *In =
        Var.getLocation().isFileID() && !Source.Macro
            ? Lines.branchAt(offsetOf(Var.getLocation(), /*AtEnd=*/false))
            : nullptr;
    if (!In || In->Group.End != End.Offset || In->Previous || In->Next ||
        !Var.getIdentifier())
      continue;
    const auto IsUnderIt = [&](unsigned Offset) {
      Branches Around;
      for (const Branch *Each = Lines.branchAt(Offset); Each;
           Each = Each->Parent)
        Around.insert(Each);
      return !Source.Text.contains(Offset) || implies(Around, *In);
    };
    if (all_of(File.mentionsOf(Var.getName()), IsUnderIt) &&
        all_of(Lines.in(Source.Text), std::mem_fn(&Directive::isConditional)))
      Regions.push_back(
          Objects.regionOf(Here.Frames.back().Bindings.lookup(&Var)));
  }
  return Regions;
}

void HazardQueue::applyHazard(const Hazard &H) {
  switch (H.Is) {
  case Hazard::Enter:
    Places.expose(Memory);
    OpenConditionals.emplace_back(Places.state(), Control.Block,
                                  Control.Departures + Control.LoopJumps);
    return Control.newBlock();
  case Hazard::Switch:
  case Hazard::Leave: {
    const auto &[Entry, Outer, Jumps] = OpenConditionals.back();
    Control.Reachable = true;
    Control.KnownValues.clear();
    Places.join(Entry, regionsOnlyOf(H));
    Objects.forget(Memory);
    Effects.changeFloatMode();
    Control.newBlock();
    if (H.Is == Hazard::Switch)
      return;
    if (Jumps == Control.Departures + Control.LoopJumps && !Here.Obscured)
      Control.Block = Outer;
    return OpenConditionals.pop_back();
  }
  case Hazard::Jumps:
    ++Control.LoopJumps;
    ++Control.Departures;
    Control.newBlock();
    return Places.exposeAll();
  case Hazard::Labelled:
    Out.HasLabels = true;
    return Effects.forgetEverything();
  case Hazard::Reads:
  case Hazard::Writes:
  case Hazard::Copies:
  case Hazard::Points:
    break;
  }
  if (H.Name.empty() && H.Is == Hazard::Reads)
    return Places.expose(Memory);
  if (H.Name.empty()) {
    Effects.changeFloatMode();
    return Objects.forget(Memory);
  }
  for (const uint32_t Id : Map.variablesNamed(H.Name)) {
    Variable &Var = Out.Variables[Id];
    if (Var.Visible.End != None)
      continue;
    Var.KeptForOtherBuilds = true;
    const Symbol At = Here.Frames.back().Bindings.lookup(Var.Decl);
    if (H.Is == Hazard::Points ||
        (H.Is == Hazard::Copies && Var.Decl->getType()->isArrayType()))
      Objects.escape(At);
    const RegionId Region = Objects.regionOf(At);
    Places.expose(Region);
    if (H.Is == Hazard::Writes && !varies().isConstant(*Var.Decl))
      Objects.forget(Region);
  }
}

} // namespace simdtidy::source
