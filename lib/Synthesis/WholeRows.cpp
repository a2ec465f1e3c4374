// Rows that are more than one integer operation on each lane: packs, tests of
// all bits, float operations. Each is run as the catalog defines it.
#include "Graph/Meaning.h"
#include "Synthesis/Methods.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// What a row does to unknown operands.
struct Behaviour {
  explicit Behaviour(const Intrinsic &Row) {
    for (const Type Ty : Row.Operands)
      Operands.push_back(Table.makeInput(Ty.Size));
    Value = evaluate(Row, to_vector_of<BytesRef>(Operands), Table).value();
  }
  Terms Table;
  SmallVector<Bytes, 3> Operands;
  Bytes Value;
};

bool calculatesWithFloats(const Intrinsic &Row) {
  return isFloat(Row.Op) || Row.Meaning == Family::AddSub ||
         Row.Meaning == Family::FusedAddSub;
}

ArrayRef<const Intrinsic *> wholeRowsOf(const AvailableRows &Available) {
  thread_local std::map<const AvailableRows *, std::vector<const Intrinsic *>>
      Lists;
  const auto [Entry, IsNew] = Lists.try_emplace(&Available);
  if (IsNew)
    copy_if(Available.rows(), std::back_inserter(Entry->second),
            [](const Intrinsic *Row) {
              using enum Family;
              return (Row->Op != LaneOp::None || calculatesWithFloats(*Row) ||
                      Row->Meaning == SignMask) &&
                     !worksOnChunks(*Row) && Row->Meaning != LowLane &&
                     Row->Meaning != ShiftByCount &&
                     Row->Result.Kind != TypeKind::Mask &&
                     all_of(Row->Operands, std::mem_fn(&Type::isVector));
            });
  return Entry->second;
}

class RowFinder {
public:
  explicit RowFinder(Subject &S) : S(S), Goal(S.goal()) {
    for (const Byte B : Goal.Value)
      if (B > UndefinedByte)
        Wanted.insert(S.samplesOf(B));
    IsTruth =
        Goal.Ty.isScalar() &&
        S.Builder.code()[S.Builder.code().results().front().Id].Row->Meaning ==
            Family::Comparison;
    if (IsTruth)
      Wanted.insert(negated(*Wanted.begin()));
  }

  void run() {
    for (const Intrinsic *Each : wholeRowsOf(S.Builder.available())) {
      Row = Each;
      const bool HasFloats = any_of(S.arithmetic(), [&](const Node *N) {
        return calculatesWithFloats(*N->Row) && N->Row->Element == Row->Element;
      });
      if (Row->Result.isVector() == Goal.Ty.isVector() &&
          (HasFloats || !calculatesWithFloats(*Row)))
        choose(S.Builder.available().estimate(*Row), 0);
    }
  }

private:
  static Column negated(Column Truth) {
    for (uint8_t &Each : Truth)
      Each ^= 1;
    return Truth;
  }

  /// Tries each ingredient as the next operand.
  void choose(double Cost, InputSet Reads) {
    if (Chosen.size() == Row->Operands.size()) {
      if (Reads == S.inputs() && startsWithAWantedByte())
        tryCall();
      return;
    }
    const Type Ty = Row->Operands[Chosen.size()];
    for (const Ingredient &Each : S.ingredients()) {
      const Type Own = S.Builder[Each.Id].Ty;
      const double Sum = Cost + (is_contained(Chosen, Each.Id) ? 0 : Each.Cost);
      if (Sum >= S.bound() || Own.Size != Ty.Size ||
          (Own != Ty && Row->Result.isVector()))
        continue;
      Chosen.push_back(Each.Id);
      choose(Sum, Reads | Each.Reads);
      Chosen.pop_back();
    }
  }

  bool startsWithAWantedByte() {
    thread_local std::map<const Intrinsic *, Behaviour> Known;
    const Behaviour &Does = Known.try_emplace(Row, *Row).first->second;
    Batch Values(Does.Table, [&](Byte B) {
      const size_t Index =
          partition_point(Does.Operands,
                          [&](BytesRef Own) { return Own.back() < B; }) -
          Does.Operands.begin();
      return S.samplesOf(
          S.Builder[Chosen[Index]].Value[B - Does.Operands[Index].front()]);
    });
    return Wanted.contains(Values[Does.Value.front()]);
  }

  void tryCall() {
    NodeId Call = S.Builder.call(Row, Chosen);
    if (Call == NoNode)
      return;
    if (IsTruth &&
        S.samplesOf(S.Builder[Call].Value[0]) != S.samplesOf(Goal.Value[0])) {
      const Type Ty = Row->Result;
      Call = S.Builder.call(&languageRow(Family::Comparison, Goal.Ty, {Ty, Ty},
                                         Ty.Size, LaneOp::Equal),
                            {Call, S.Builder.constant(Ty, Bytes(Ty.Size, 0))});
    }
    const Bytes Given = S.Builder[Call].Value;
    TypedBytes InItsTerms = Goal;
    for (auto [At, B] : enumerate(InItsTerms.Value)) {
      if (B <= UndefinedByte)
        continue;
      const Column Own = S.samplesOf(B);
      const auto IsSame = [&](Byte Other) { return S.samplesOf(Other) == Own; };
      const auto *Found = At < Given.size() && IsSame(Given[At])
                              ? &Given[At]
                              : find_if(Given, IsSame);
      if (Found == Given.end())
        return;
      B = *Found;
    }
    S.offer(S.moved(Call, InItsTerms));
  }

  Subject &S;
  const TypedBytes &Goal;
  std::set<Column> Wanted;
  /// The goal is a comparison's 0 or 1, which the row may give the other way
  /// round.
  bool IsTruth = false;
  const Intrinsic *Row = nullptr;
  SmallVector<NodeId, 3> Chosen;
};

} // namespace

void findWholeRows(Subject &S) { RowFinder(S).run(); }

} // namespace simdtidy
