// Loads that broadcast, and loads and stores of single lanes.
#include "Search/Rules.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// The integer as one of another size, by a cast in the source.
NodeId resized(CandidateBuilder &Builder, NodeId Id, Type To) {
  if (Id == NoNode || Builder[Id].Ty == To)
    return Id;
  const Type From = Builder[Id].Ty;
  return Builder.call(
      &languageRow(From.Size < To.Size ? Family::ZeroExtend : Family::Truncate,
                   To, From, From.Size),
      Id);
}

/// Each way to bring the pointer's bytes into a register, the plainest first.
SmallVector<NodeId, 8> loadsOf(CandidateBuilder &Builder, NodeId Pointer,
                               const Intrinsic &Original, Type Wanted) {
  SmallVector<NodeId, 8> Loads;
  const Type Pointee = Builder[Pointer].Pointee;
  const unsigned Size = Builder[Pointer].Value.size();
  if (Wanted.isScalar() && Pointee.Kind == Wanted.Kind &&
      Pointee.Size <= Wanted.Size) {
    const Intrinsic &Element =
        languageRow(Family::LoadElement, Pointee,
                    {Builder[Pointer].Ty, ImmediateType}, Pointee.Size);
    for (const unsigned Index : seq(Size / Pointee.Size))
      Loads.push_back(resized(
          Builder, Builder.call(&Element, {Pointer, Builder.immediate(Index)}),
          Wanted));
  }
  // A load of another kind would need a pointer cast that reads badly.
  for (const Intrinsic *Row : Builder.available().rows())
    if (Row->Meaning == Family::LoadBroadcast &&
        Row->Result.Kind == Original.Result.Kind &&
        Row->Result.Size <= Wanted.Size)
      Loads.push_back(Builder.call(Row, Pointer));
  if (Original.Operands.size() == 1 && Original.Result.Size == Size)
    Loads.push_back(
        Builder.call(Builder.available().find([&](const Intrinsic &Row) {
          return Row.Meaning == Family::Broadcast && Row.Element == Size &&
                 Row.Operands[0] == Original.Result && Row.Result == Wanted;
        }),
                     Builder.call(&Original, Pointer)));
  erase(Loads, NoNode);
  return Loads;
}

/// load, then spread or pick  ->  broadcast load, or p[i]
void reload(CandidateBuilder &Builder) {
  const Graph &Code = Builder.code();
  const TypedBytes &Goal = Builder.goals().front();
  for (const auto [Id, N] : enumerate(Code.nodes())) {
    if (Builder.role(Id) != Role::Load || N.Row->Mask != Masking::None)
      continue;
    const NodeId Pointer = Builder.leaf(pointerOf(Code, N));
    if (Pointer == NoNode)
      continue;
    for (const NodeId Load : loadsOf(Builder, Pointer, *N.Row, Goal.Ty)) {
      SourceValues From = Builder.inputs();
      From.add(Load, Builder.valueOf(Load));
      Builder.propose(
          Builder.shuffle(Goal, From, Builder.bound() - LeastStepCost));
    }
  }
}

/// store(p, insert(load(p), x, i))  ->  p[i] = x
void storeElement(CandidateBuilder &Builder, NodeId Pointer, BytesRef Memory) {
  const Type Pointee = Builder[Pointer].Pointee;
  if (!Pointee.isScalar())
    return;
  const auto Changed = to_vector(make_filter_range(
      seq<unsigned>(Memory.size() / Pointee.Size), [&](unsigned Index) {
        return Memory.slice(Index * Pointee.Size, Pointee.Size) !=
               BytesRef(Builder[Pointer].Value)
                   .slice(Index * Pointee.Size, Pointee.Size);
      }));
  if (Changed.size() != 1)
    return;
  TypedBytes Passed{
      Pointee, Bytes(Memory.slice(Changed[0] * Pointee.Size, Pointee.Size))};
  // Intrinsics take and give bytes and words as ints.
  Passed.Ty.Size = std::max<uint8_t>(Pointee.Size, 4);
  Passed.Value.resize(Passed.Ty.Size, UndefinedByte);
  const NodeId Value = resized(
      Builder, Builder.shuffle(Passed, Builder.inputs(), Builder.bound()),
      Pointee);
  Builder.propose(Builder.call(
      &languageRow(Family::StoreElement, Type(),
                   {Builder[Pointer].Ty, Pointee, ImmediateType}, Pointee.Size),
      {Pointer, Value, Builder.immediate(Changed[0])}));
}

/// storel(p, movehl(a, a))  ->  storeh(p, a)
void storeOtherHalf(CandidateBuilder &Builder, NodeId Pointer, BytesRef Memory,
                    const Intrinsic &Original) {
  // Integers have no such store, and storeh_pd would write them as a double.
  SmallVector<Type, 4> Operands = Original.Operands;
  if (Operands[1].Kind == TypeKind::IntVector)
    Operands[1].Kind = TypeKind::FloatVector;
  const Intrinsic *High = Builder.available().find([&](const Intrinsic &Row) {
    return Row.Meaning == Family::Store && Row.Param != 0 &&
           Row.Operands == Operands;
  });
  if (!High)
    return;
  TypedBytes Wanted{High->Operands[1], Bytes(High->Param, UndefinedByte)};
  append_range(Wanted.Value, Memory.take_front(High->Operands[0].Size));
  Builder.propose(Builder.call(
      High,
      {Pointer, Builder.shuffle(Wanted, Builder.inputs(), LeastStepCost)}));
}

} // namespace

void searchMemory(CandidateBuilder &Builder) {
  const Node &Root = Builder.code()[Builder.code().results().front().Id];
  if (!Root.isStore())
    return reload(Builder);
  const NodeId Pointer = Builder.leaf(Root.Operands[0]);
  if (Pointer == NoNode || Root.Row->Meaning != Family::Store ||
      Root.Row->Mask != Masking::None)
    return;
  storeElement(Builder, Pointer, Root.Value);
  storeOtherHalf(Builder, Pointer, Root.Value, *Root.Row);
}

} // namespace simdtidy
