// Loads that broadcast, and loads and stores of single lanes.
#include "Search/Workshop.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace simdtidy {
namespace {

bool isPointer(Type Ty) { return Ty.Kind == TypeKind::Pointer; }

/// The integer as one of another size, by a cast in the source.
NodeId resized(Workshop &Shop, NodeId Id, Type To) {
  if (Id == NoNode || Shop[Id].Ty == To)
    return Id;
  const Type From = Shop[Id].Ty;
  return Shop.call(
      &languageRow(From.Size < To.Size ? Family::ZeroExtend : Family::Truncate,
                   To, From, From.Size),
      Id);
}

/// Each way to bring the pointer's bytes into a register, the plainest first.
SmallVector<NodeId, 8> loadsOf(Workshop &Shop, NodeId Pointer,
                               const Intrinsic &Original, Type Wanted) {
  SmallVector<NodeId, 8> Loads;
  const Type Pointee = Shop[Pointer].Pointee;
  const unsigned Size = Shop[Pointer].Value.size();
  if (Wanted.isScalar() && Pointee.Kind == Wanted.Kind &&
      Pointee.Size <= Wanted.Size) {
    const Intrinsic &Element =
        languageRow(Family::LoadElement, Pointee,
                    {Shop[Pointer].Ty, ImmediateType}, Pointee.Size);
    for (const unsigned Index : seq(Size / Pointee.Size))
      Loads.push_back(resized(
          Shop, Shop.call(&Element, {Pointer, Shop.immediate(Index)}), Wanted));
  }
  // A load of another kind would need a pointer cast that reads badly.
  for (const Intrinsic *Row : Shop.tools().rows())
    if (Row->Meaning == Family::LoadBroadcast &&
        Row->Result.Kind == Original.Result.Kind &&
        Row->Result.Size <= Wanted.Size)
      Loads.push_back(Shop.call(Row, Pointer));
  if (Original.Operands.size() == 1 && Original.Result.Size == Size)
    Loads.push_back(Shop.call(Shop.tools().find([&](const Intrinsic &Row) {
      return Row.Meaning == Family::Broadcast && Row.Element == Size &&
             Row.Operands[0] == Original.Result && Row.Result == Wanted;
    }),
                              Shop.call(&Original, Pointer)));
  erase(Loads, NoNode);
  return Loads;
}

/// load, then spread or pick  ->  broadcast load, or p[i]
void reload(Workshop &Shop) {
  const Graph &Code = Shop.code();
  const TypedBytes &Goal = Shop.goals().front();
  for (const auto [Id, N] : enumerate(Code.nodes())) {
    if (Shop.role(Id) != Role::Load || N.Row->Mask != Masking::None)
      continue;
    const NodeId Pointer = Shop.leaf(
        *find_if(N.Operands, [&](NodeId X) { return isPointer(Code[X].Ty); }));
    if (Pointer == NoNode)
      continue;
    for (const NodeId Load : loadsOf(Shop, Pointer, *N.Row, Goal.Ty)) {
      Stock From = Shop.inputs();
      From.add(Load, Shop.valueOf(Load));
      Shop.propose(Shop.shuffle(Goal, From, Shop.bound() - LeastStepCost));
    }
  }
}

/// store(p, insert(load(p), x, i))  ->  p[i] = x
void storeElement(Workshop &Shop, NodeId Pointer, BytesRef Memory) {
  const Type Pointee = Shop[Pointer].Pointee;
  if (!Pointee.isScalar())
    return;
  const auto Changed = to_vector(make_filter_range(
      seq<unsigned>(Memory.size() / Pointee.Size), [&](unsigned Index) {
        return Memory.slice(Index * Pointee.Size, Pointee.Size) !=
               BytesRef(Shop[Pointer].Value)
                   .slice(Index * Pointee.Size, Pointee.Size);
      }));
  if (Changed.size() != 1)
    return;
  TypedBytes Passed{
      Pointee, Bytes(Memory.slice(Changed[0] * Pointee.Size, Pointee.Size))};
  // Intrinsics take and give bytes and words as ints.
  Passed.Ty.Size = std::max<uint8_t>(Pointee.Size, 4);
  Passed.Value.resize(Passed.Ty.Size, UndefinedByte);
  const NodeId Value =
      resized(Shop, Shop.shuffle(Passed, Shop.inputs(), Shop.bound()), Pointee);
  Shop.propose(Shop.call(
      &languageRow(Family::StoreElement, Type(),
                   {Shop[Pointer].Ty, Pointee, ImmediateType}, Pointee.Size),
      {Pointer, Value, Shop.immediate(Changed[0])}));
}

/// storel(p, movehl(a, a))  ->  storeh(p, a)
void storeOtherHalf(Workshop &Shop, NodeId Pointer, BytesRef Memory,
                    const Intrinsic &Original) {
  const Intrinsic *High = Shop.tools().find([&](const Intrinsic &Row) {
    return Row.Meaning == Family::Store && Row.Param != 0 &&
           Row.Operands == Original.Operands;
  });
  if (!High)
    return;
  TypedBytes Wanted{High->Operands[1], Bytes(High->Param, UndefinedByte)};
  append_range(Wanted.Value, Memory.take_front(High->Operands[0].Size));
  Shop.propose(Shop.call(
      High, {Pointer, Shop.shuffle(Wanted, Shop.inputs(), LeastStepCost)}));
}

} // namespace

void searchMemory(Workshop &Shop) {
  const Node &Root = Shop.code()[Shop.code().results().front().Id];
  if (!Root.isStore())
    return reload(Shop);
  const NodeId Pointer = Shop.leaf(Root.Operands[0]);
  if (Pointer == NoNode || Root.Row->Meaning != Family::Store ||
      Root.Row->Mask != Masking::None)
    return;
  storeElement(Shop, Pointer, Root.Value);
  storeOtherHalf(Shop, Pointer, Root.Value, *Root.Row);
}

} // namespace simdtidy
