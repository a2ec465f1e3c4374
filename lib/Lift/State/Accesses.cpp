#include "Lift/State/Accesses.h"
#include "Lift/LiftLimits.h"
#include "Lift/Syntax/Intrinsics.h"
#include "llvm/ADT/Sequence.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// Whether the address may point into a struct's member or an array's row. One
/// access must not run past the end of either, even if the next one follows
/// directly.
static bool namesSubobject(const Stmt &S) {
  if (isa<MemberExpr, ArraySubscriptExpr>(S)) {
    const QualType T = cast<Expr>(S).getType();
    if (T->isArrayType() || (isa<MemberExpr>(S) && !T->isPointerType()))
      return true;
  }
  return any_of(S.children(), [](const Stmt *Child) {
    return Child && namesSubobject(*Child);
  });
}

NodeId AccessTable::pointerTo(const Place &Where) {
  const RegionId Region = Objects.regionOf(Where.At);
  DefId Seen = Places.lookUp(Region, Where);
  if (Seen == None)
    Seen = Places.addFound(Region, Where, {Nodes.addInput(Where.Ty)});
  Objects.noteRead(Seen);
  return Places[Seen].Holds.Node;
}

bool AccessTable::canJoin(NodeId Id, const Place &Where,
                          const Expr &Address) const {
  const Intrinsic &Row = *Flow[Id].Row;
  return is_contained({Family::Load, Family::LoadHalf, Family::LoadElement,
                       Family::Store, Family::StoreElement},
                      Row.Meaning) &&
         Row.Mask == Masking::None && Where.At.Base == 0 && !Source.Macro &&
         !namesSubobject(Address) && !Symbols.hasVaryingStride(Where.At);
}

void AccessTable::link(const Access &First, const Access &Second) {
  if (First.Where.Ty != Second.Where.Ty)
    return;
  if (First.Where.At + First.Where.Ty.Size == Second.Where.At)
    Flow[First.Id].Above = Second.Id;
  else if (Second.Where.At + First.Where.Ty.Size == First.Where.At)
    Flow[Second.Id].Above = First.Id;
}

void AccessTable::load(NodeId Id, const Place &Where, const Expr &Address) {
  const Expr *Given = std::exchange(AddressGivenToHelper, nullptr),
             *Own = inUnit() ? &Address : Given;
  if (!Own || !canJoin(Id, Where, *Own))
    return;
  const Access New{Id, Where, tick()};
  for (const Access &Earlier : ArrayRef(Loads).take_back(MaxLoadsApart))
    if (Places.unchanged(Memory, Earlier.When, New.When))
      link(Earlier, New);
  Loads.push_back(New);
}

NodeId AccessTable::loadElement(NodeId Pointer, const Place &Where, Type Ty,
                                const Expr &Address, SourceLocation Loc) {
  for (const Access &Earlier : ArrayRef(Loads).take_back(MaxLoadsApart))
    if (const Node &N = Flow[Earlier.Id];
        N.Ty == Ty && N.Operands[0] == Pointer &&
        Earlier.When > Out.Statements[Here.Statement].During.Begin)
      return Earlier.Id;
  const NodeId Id = Nodes.addCall(
      languageRow(Family::LoadElement, Ty, {Where.Ty, ImmediateType}, Ty.Size),
      {Pointer, Nodes.scalarNode({}, ImmediateType)}, Loc);
  if (Id != NoNode)
    load(Id, Where, Address);
  return Id;
}

void AccessTable::store(NodeId Id, const Place &Where, const Expr &Address) {
  const bool CanJoin = inUnit() && canJoin(Id, Where, Address);
  // Two stores are joined only if no other access came between them. The one
  // access that is counted is this store's own.
  if (CanJoin && LastStore.Id != NoNode &&
      LastStore.Count + 1 == Places.memoryAccesses())
    link(LastStore, {Id, Where});
  const RegionId Region = Objects.regionOf(Where.At);
  // The memory is looked up again, because evaluating another argument may have
  // changed it.
  Places.lookUp(Region, Where);
  Objects.noteWrite(Region);
  Places.write(Region, Where, {Nodes.addInput(Where.Ty)}, false);
  Map.addEffect(0);
  LastStore = {CanJoin ? Id : NoNode, Where, 0, Places.memoryAccesses()};
}

NodeId AccessTable::storeLane(NodeId Lane, Symbol At, const Expr &Target,
                              Time Begin) {
  const QualType T = typeOfAccess(Target);
  const std::optional<Type> Ty = graphType(T, Ctx);
  if (Lane == NoNode || !Flow[Lane].isCall() || Ty != Flow[Lane].Ty ||
      !Ty->isScalar() || T.isVolatileQualified() || At.Base || !recordsText() ||
      Source.Macro || !isa<ArraySubscriptExpr, UnaryOperator>(Target) ||
      namesSubobject(Target) || isDependent(Target) || typeVaries(Target) ||
      varies().ofType(T, Target.getExprLoc(), true) ||
      hidesSteps(Target.getExprLoc()))
    return NoNode;
  const Place Where{At, {TypeKind::Pointer, Ty->Size}};
  const NodeId Pointer = pointerTo(Where);
  Map.addOccurrence(Pointer, Target, Begin);
  const NodeId Id =
      Nodes.addCall(languageRow(Family::StoreElement, Type(),
                                {Where.Ty, *Ty, ImmediateType}, Ty->Size),
                    {Pointer, Lane, Nodes.scalarNode({}, ImmediateType)},
                    Target.getExprLoc());
  if (Id != NoNode)
    store(Id, Where, Target);
  return Id;
}

bool AccessTable::isWholeVectorOfArray(const Intrinsic &Row, Symbol At) const {
  const bool Loads = Row.Meaning == Family::Load;
  return (Loads || Row.Meaning == Family::Store) &&
         Row.Operands.size() == 2U - Loads && Row.Mask == Masking::None &&
         Row.Operands[0].Size == (Loads ? Row.Result : Row.Operands[1]).Size &&
         At.Term == 0 && Objects.regionOf(At) != Memory && recordsText() &&
         !Source.Macro && !Here.Obscured;
}

/// Adds a node that selects consecutive bytes from Low and High, starting at
/// Offset. It costs as much as the access that it stands for.
static NodeId addWindow(GraphBuilder &Nodes, Type Ty, NodeId Low, NodeId High,
                        int64_t Offset, const Intrinsic &Access,
                        SourceLocation Loc) {
  SmallVector<NodeId, 18> Operands = {Low, High};
  for (const int64_t Index : seq<int64_t>(Ty.Size))
    Operands.push_back(
        Nodes.scalarNode({NoNode, Symbol() + Offset + Index}, ImmediateType));
  return Nodes.addCall(windowRow(Ty, Access), Operands, Loc);
}

bool AccessTable::isSpill(const Intrinsic &Row, Symbol At) {
  if (!Row.isStore() || !isWholeVectorOfArray(Row, At))
    return false;
  Spilled[At.Base].push_back(At.Offset);
  return Facts.Reloaded.contains(Objects.keyOf(At));
}

bool AccessTable::spill(const Intrinsic &Row, Symbol At, NodeId Vector,
                        SourceLocation Loc) {
  const Type Ty = Row.Operands[1];
  const NodeId Id = addWindow(Nodes, Ty, Vector, Vector, 0, Row, Loc);
  if (Id == NoNode)
    return false;
  Objects.noteWrite(At.Base);
  Map.addEffect(Objects.bornAt(At),
                Places.write(At.Base, {At, Ty}, {Id}, false));
  return true;
}

NodeId AccessTable::reload(const Intrinsic &Row, Symbol At,
                           SourceLocation Loc) {
  if (Row.isStore() || !isWholeVectorOfArray(Row, At) ||
      !Spilled.contains(At.Base))
    return NoNode;
  Facts.Changed |= Facts.Reloaded.insert(Objects.keyOf(At)).second;
  const Type Ty = Row.Result;
  const auto HeldAt = [&](int64_t Offset) {
    return Places.heldAt(At.Base, {Symbol{At.Base} + Offset, Ty}, tick());
  };
  for (const int64_t Start : Spilled[At.Base]) {
    const int64_t Offset = At.Offset - Start;
    const DefId Low = HeldAt(Start),
                High = Offset == 0 ? Low : HeldAt(Start + Ty.Size);
    if (Offset < 0 || Offset >= Ty.Size || Low == None || High == None)
      continue;
    Objects.noteRead(Low);
    Objects.noteRead(High);
    return addWindow(Nodes, Ty, Places[Low].Holds.Node, Places[High].Holds.Node,
                     Offset, Row, Loc);
  }
  return NoNode;
}

} // namespace simdtidy::source
