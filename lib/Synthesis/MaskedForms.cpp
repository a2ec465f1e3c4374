// An AVX-512 mask makes the choice between two values part of the step that
// computes one of them.
#include "Graph/Meaning.h"
#include "Synthesis/Methods.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// Some of a vector's lanes.
struct Condition {
  Signature Holds;
  unsigned Size;
  double Cost;
  InputSet Reads;
  function_ref<NodeId()> Build;
};

/// The mask form of a plain row, if the target has one for lanes of that size.
const Intrinsic *maskFormOf(const Intrinsic &Plain, Masking Kind, unsigned Size,
                            const Target &T) {
  const auto *Found = find_if(catalog(), [&](const Intrinsic &Row) {
    return Row.Mask == Kind && Row.Meaning == Plain.Meaning &&
           Row.Op == Plain.Op && Row.MaskElement == Size &&
           Row.Result == Plain.Result && Row.To == Plain.To &&
           (Row.Element == Plain.Element || Row.Meaning == Family::Cast) &&
           Row.Param == Plain.Param && T.allows(Row) &&
           equal(MaskLayout(Row).Plain, Plain.Operands,
                 [&](unsigned Index, Type Ty) {
                   return Row.Operands[Index] == Ty;
                 });
  });
  return Found == catalog().end() ? nullptr : Found;
}

class MaskFinder {
public:
  explicit MaskFinder(const ProgramBank &Bank)
      : Bank(Bank), S(Bank.S), Goal(Bank.goal()), Ty(Bank.Problem.Goal.Ty) {}

  void tryComparisons();
  void tryFloatComparisons();
  void tryConstants();

private:
  bool meets(const Program &P, const Signature &Holds, uint64_t Flip) const {
    return all_of(enumerate(P.Chunks), [&](const auto &Chunk) {
      const size_t At = Chunk.index();
      return ((Chunk.value() ^ Goal.Value[At]) & Goal.Mask[At] &
              (Holds[At] ^ Flip)) == 0;
    });
  }
  void tryCondition(const Condition &Where);
  NodeId masked(NodeId Value, const Condition &Where, const Program &Rest);

  const ProgramBank &Bank;
  Subject &S;
  const Wish &Goal;
  Type Ty;
};

NodeId MaskFinder::masked(NodeId Value, const Condition &Where,
                          const Program &Rest) {
  if (Value == NoNode)
    return NoNode;
  const bool Zeroes =
      all_of(Rest.Chunks, [](uint64_t Chunk) { return Chunk == 0; });
  const Masking Kind = Zeroes ? Masking::Zero : Masking::Merge;
  const Target &T = S.Builder.available().target();
  SmallVector<NodeId, 3> Plain = S.Builder[Value].Operands;
  const Intrinsic *Own = S.Builder[Value].Row;
  const Intrinsic *Row =
      Own && Own->Mask == Masking::None && Own->Result.Size == Ty.Size
          ? maskFormOf(*Own, Kind, Where.Size, T)
          : nullptr;
  if (!Row) {
    Row = maskFormOf({.Result = Ty, .Operands = {Ty}}, Kind, Where.Size, T);
    Plain = {Value};
  }
  Plain.insert(Plain.begin(), Where.Build());
  if (!Zeroes)
    Plain.insert(Plain.begin(), Bank.build(Rest));
  return S.Builder.call(Row, Plain);
}

void MaskFinder::tryCondition(const Condition &Where) {
  if (all_equal(Where.Holds) &&
      is_contained({uint64_t{0}, ~uint64_t{0}}, Where.Holds[0]))
    return;
  for (const Program *Rest : Bank.seeds())
    if (meets(*Rest, Where.Holds, ~uint64_t{0}))
      for (const Program *Value : Bank.all())
        if ((Where.Reads | Rest->Reads | Value->Reads) == S.inputs() &&
            Bank.affords(Where.Cost + Rest->Cost +
                         std::max(Value->Cost, UnknownStepCost)) &&
            meets(*Value, Where.Holds, 0))
          Bank.offer(masked(Bank.build(*Value), Where, *Rest));
}

void MaskFinder::tryComparisons() {
  const auto Compares = [](LaneOp Op) {
    return isPlainComparison(Op) || Op == LaneOp::SharesBits ||
           Op == LaneOp::Select;
  };
  if (!S.uses(Compares) &&
      !S.uses([](LaneOp Op) { return Op == LaneOp::ShiftRightS; }))
    return;
  for (const ChunkOperation &Does :
       operationsOn(Ty, Family::CompareToMask, S.Builder.available()))
    for (const auto [First, A] : enumerate(Does.Size == Bank.Problem.LaneSize
                                               ? Bank.seeds()
                                               : ArrayRef<const Program *>()))
      for (const Program *B :
           Bank.seeds().drop_front(commutes(Does.Op) ? First : 0)) {
        const Application Step{&Does, {A, B, A}};
        if (!Step.reads() || !Bank.affords(Step.cost() + UnknownStepCost))
          continue;
        const Program Test = Bank.programOf(Step);
        tryCondition({Test.Chunks, Does.Size, Test.Cost, Test.Reads,
                      [&] { return Bank.build(Test); }});
      }
}

/// No kernel runs these, so only the region's own are tried.
void MaskFinder::tryFloatComparisons() {
  for (const Program *Each : Bank.seeds()) {
    if (Each->Start->Made.Id == NoNode)
      continue;
    const Node Own = S.Builder[Each->Start->Made.Id];
    if (!Own.isCall() || Own.Row->Op != LaneOp::FCompare ||
        Own.Row->Meaning != Family::Lanewise || Own.Ty.Size != Ty.Size)
      continue;
    const auto Build = [&] {
      const bool Swapped = Own.Row->Swapped;
      return S.Builder.call(
          S.Builder.available().find([&](const Intrinsic &Row) {
            return Row.Meaning == Family::CompareToMask &&
                   Row.Op == LaneOp::FCompare && Row.Operands[0] == Own.Ty;
          }),
          {Own.Operands[Swapped], Own.Operands[!Swapped],
           Own.Operands.size() > 2 ? Own.Operands[2]
                                   : S.Builder.immediate(Own.Row->Param)});
    };
    tryCondition(
        {Each->Chunks, Own.Row->Element, Each->Cost, Each->Reads, Build});
  }
}

/// The lanes in which the goal is not simply a seed's.
void MaskFinder::tryConstants() {
  const unsigned Size = Bank.Problem.LaneSize;
  const BytesRef Wanted = Bank.Problem.Goal.Value;
  for (const Program *Rest : Bank.seeds()) {
    uint64_t Bits = 0;
    Bytes Holds;
    for (unsigned At = 0; At < Wanted.size(); At += Size) {
      const bool Differs = !isMetBy(
          Wanted.slice(At, Size), BytesRef(Rest->Start->Value).drop_front(At));
      Bits |= uint64_t{Differs} << (At / Size);
      Holds.append(Size, Differs ? 0xff : 0);
    }
    const Type Mask =
        Type{TypeKind::Mask}.withSize(divideCeil(Wanted.size() / Size, 8));
    tryCondition({Bank.signatureOf(Holds), Size, ConstantCost, 0, [&] {
                    return S.Builder.constant(Mask,
                                              fromInteger(Bits, Mask.Size));
                  }});
  }
}

} // namespace

void findMaskedForms(const ProgramBank &Bank) {
  if (operationsOn(Bank.Problem.Goal.Ty, Family::CompareToMask,
                   Bank.S.Builder.available())
          .empty())
    return;
  MaskFinder Finder(Bank);
  Finder.tryComparisons();
  Finder.tryFloatComparisons();
  Finder.tryConstants();
}

} // namespace simdtidy
