#include "Synthesis/Subject.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// What tells one kind of arithmetic from another.
using OperationKind = std::tuple<Family, LaneOp, unsigned, Masking>;

OperationKind kindOf(const Intrinsic &Row) {
  const bool IsPlain =
      Row.Meaning == Family::Horizontal || Row.Meaning == Family::LowLane;
  return {IsPlain ? Family::Lanewise : Row.Meaning, Row.Op, Row.Element,
          Row.Mask};
}

/// The node and all that it is made of.
SmallSetVector<NodeId, 16> partsOf(NodeId Id, const CandidateBuilder &Builder) {
  SmallSetVector<NodeId, 16> Parts;
  Parts.insert(Id);
  for (size_t Next = 0; Next < Parts.size(); ++Next)
    Parts.insert_range(Builder[Parts[Next]].Operands);
  return Parts;
}

} // namespace

Subject::Subject(const Region &R, const Generaliser &Fresh, const Target &T)
    : Builder(R, T), Fresh(Fresh) {
  Samples.emplace_back(Builder.terms(), edgyInputs(R.Code, Fresh, 0));
  for (const auto [Id, N] : enumerate(R.Code.nodes())) {
    if (Builder.role(Id) == Role::Arithmetic)
      Arithmetic.push_back(&N);
    if (N.isCall())
      Bound += Builder.available().estimate(*N.Row);
    else if (N.Kind == NodeKind::Constant && N.Ty.isVector() &&
             toInteger(N.Value))
      Bound += ConstantCost;
  }
  Bound -= LeastSaving;
  findHolders();
  findIngredients();
}

void Subject::findHolders() {
  const Terms &Table = Builder.terms();
  // A later input is one that an earlier one was shuffled from. A sign is known
  // by the byte that it comes from, if an input holds that.
  for (const bool Signs : {false, true})
    for (const auto [Input, Each] : enumerate(Builder.inputs().Values))
      for (const auto [At, B] : enumerate(Each.Value))
        if (B > UndefinedByte && (Table[B].Is == Term::Sign) == Signs &&
            !(Signs && Holders.contains(Table[B].Of))) {
          Holders[B] = {static_cast<unsigned>(Input), static_cast<unsigned>(At),
                        B};
          Owners.try_emplace(B, InputSet{1} << (Input % 32));
        }
  for (const Holder &Source : sourcesOf(goal().Value))
    Needed |= Owners.lookup(Source.Value);
}

void Subject::findIngredients() {
  const Graph &Code = Builder.code();
  std::vector<NodeId> Built;
  for (const auto [Id, N] : enumerate(Code.nodes())) {
    const auto Operands = to_vector<4>(
        map_range(N.Operands, [&](NodeId Operand) { return Built[Operand]; }));
    const NodeId Own = Built.emplace_back(!N.isCall() ? Builder.leaf(Id)
                                          : is_contained(Operands, NoNode)
                                              ? NoNode
                                              : Builder.call(N.Row, Operands));
    if (Own == NoNode || !N.Ty.isVector() || Id == Code.results().front().Id ||
        Builder.role(Id) == Role::Cast)
      continue;
    const InputSet Reads = inputsOf(Builder[Own].Value);
    if (Reads || N.Kind == NodeKind::Constant)
      Ingredients.push_back({Own, costOf(Own), Reads});
  }
  stable_sort(Ingredients, [](const Ingredient &A, const Ingredient &B) {
    return std::pair(!A.Reads, A.Cost) < std::pair(!B.Reads, B.Cost);
  });
}

double Subject::costOf(NodeId Id) const {
  double Sum = 0;
  for (const NodeId Part : partsOf(Id, Builder))
    if (const Node &N = Builder[Part]; N.isCall())
      Sum += Builder.available().estimate(*N.Row);
    else if (N.Kind == NodeKind::Constant && N.Ty.isVector() &&
             toInteger(N.Value))
      Sum += ConstantCost;
  return Sum;
}

SmallVector<Holder, 8> Subject::sourcesOf(BytesRef Value) const {
  SmallVector<Holder, 8> Sources;
  SmallDenseSet<Byte, 32> Seen;
  Bytes Pending(Value);
  while (!Pending.empty()) {
    const Byte B = Pending.pop_back_val();
    if (B <= UndefinedByte || !Seen.insert(B).second)
      continue;
    if (const auto Found = Holders.find(B); Found != Holders.end())
      Sources.push_back(Found->second);
    else
      Builder.terms().forEachPart(B,
                                  [&](Byte Part) { Pending.push_back(Part); });
  }
  sort(Sources);
  return Sources;
}

InputSet Subject::inputsOf(BytesRef Value) const {
  InputSet Reads = 0;
  for (const Holder &Source : sourcesOf(Value))
    Reads |= Owners.lookup(Source.Value);
  return Reads & Needed;
}

bool Subject::uses(function_ref<bool(LaneOp)> Test) const {
  return any_of(Arithmetic, [&](const Node *N) { return Test(N->Row->Op); });
}

NodeId Subject::moved(NodeId From, const TypedBytes &Wanted) {
  if (From == NoNode)
    return NoNode;
  const Node &N = Builder[From];
  if (Wanted.Ty.isVector() == N.Ty.isVector() && N.Ty.Size >= Wanted.Ty.Size &&
      (N.Ty.isVector() || N.Ty == Wanted.Ty) && isMetBy(Wanted.Value, N.Value))
    return Builder.convert(From, Wanted.Ty);
  const double Left = Bound - costOf(From);
  return Left < UnknownStepCost
             ? NoNode
             : Builder.shuffle(Wanted, {{From}, {Builder.valueOf(From)}}, Left);
}

/// The same operations in another order are for the other rules, and for the
/// compiler.
bool Subject::changesArithmetic(NodeId Id) const {
  std::set<OperationKind> Old, New;
  const auto Add = [](std::set<OperationKind> &To, const Node &N, Role Is) {
    // These may only spread signs, but are no shuffles to their author.
    if (Is == Role::Arithmetic ||
        (Is == Role::Shuffle &&
         is_contained({LaneOp::GreaterS, LaneOp::NarrowS}, N.Row->Op)))
      To.insert(kindOf(*N.Row));
  };
  for (const auto [Own, N] : enumerate(Builder.code().nodes()))
    Add(Old, N, Builder.role(Own));
  for (const NodeId Part : partsOf(Id, Builder))
    Add(New, Builder[Part], Builder.roleOfBuilt(Part));
  return Old != New;
}

bool Subject::matchesGoal(NodeId Id) {
  for (unsigned Seed = 0; Seed < Batches; ++Seed) {
    if (Seed == Samples.size())
      Samples.emplace_back(Builder.terms(),
                           edgyInputs(Builder.code(), Fresh, Seed));
    Batch &Values = Samples[Seed];
    for (const auto [Wanted, Given] : zip(goal().Value, Builder[Id].Value))
      if (Wanted != UndefinedByte && Wanted != Given &&
          (Given == UndefinedByte || Values[Wanted] != Values[Given]))
        return false;
  }
  return true;
}

void Subject::offer(NodeId Id) {
  if (Id == NoNode || Builder[Id].Ty != goal().Ty || costOf(Id) >= Bound ||
      !matchesGoal(Id)) {
    ++Refuted;
    return;
  }
  // A result that is not proposed still lowers the bound. Otherwise the search
  // would propose roundabout versions of it.
  const bool IsIdiom = changesArithmetic(Id);
  if (IsIdiom)
    Builder.propose(Id);
  if (!IsIdiom || is_contained(Builder.best(), Id))
    Bound = costOf(Id) - LeastSaving;
}

} // namespace simdtidy
