#include "Execute/GuardTable.h"
#include "Exact/Rewriting.h"

using namespace llvm;

namespace simdtidy::exact {

Guard GuardTable::decide(ExprId Test, Guard Then, Guard Else) {
  if (Then == Else)
    return Then;
  const auto [Entry, IsNew] =
      Unique.try_emplace({Test, Then, Else}, Decisions.size());
  if (IsNew)
    Decisions.push_back({Test, Then, Else});
  return Entry->second;
}

Guard GuardTable::arm(Guard G, ExprId Test, bool Holds) const {
  const Decision &Top = Decisions[G];
  return Top.Test != Test ? G : Holds ? Top.Then : Top.Else;
}

Guard GuardTable::pick(Guard If, Guard Then, Guard Else) {
  Then = Then == If ? Always : Then;
  Else = Else == If ? Never : Else;
  if (If <= Always || Then == Else)
    return If == Never ? Else : Then;
  if (Then == Always && Else == Never)
    return If;
  if (const auto Known = Picks.find({If, Then, Else}); Known != Picks.end())
    return Known->second;
  const ExprId Test = std::max(
      {Decisions[If].Test, Decisions[Then].Test, Decisions[Else].Test});
  const auto Arm = [&](bool Holds) {
    return pick(arm(If, Test, Holds), arm(Then, Test, Holds),
                arm(Else, Test, Holds));
  };
  const Guard IfTrue = Arm(true), Result = decide(Test, IfTrue, Arm(false));
  return Picks[{If, Then, Else}] = Result;
}

Guard GuardTable::given(Guard G, Guard Known) {
  if (G <= Always || Known <= Always || G == Known)
    return G == Known ? Always : G;
  if (const auto Found = Givens.find({G, Known}); Found != Givens.end())
    return Found->second;
  const Decision Own = Decisions[G], Fact = Decisions[Known];
  Guard Result = Never;
  if (Fact.Test > Own.Test) {
    Result = given(G, either(Fact.Then, Fact.Else));
  } else if (Fact.Test == Own.Test && (!Fact.Then || !Fact.Else)) {
    Result =
        Fact.Then ? given(Own.Then, Fact.Then) : given(Own.Else, Fact.Else);
  } else {
    const Guard IfTrue = given(Own.Then, arm(Known, Own.Test, true));
    Result =
        decide(Own.Test, IfTrue, given(Own.Else, arm(Known, Own.Test, false)));
  }
  return Givens[{G, Known}] = Result;
}

Guard GuardTable::of(const Number &Truth) {
  if (Truth.isConstant())
    return Truth == 0 ? Never : Always;
  if (const std::optional<Number> Denied = deniedBy(Truth))
    return unless(Always, of(*Denied));
  if (const Guard Known = OfTruths.lookup(Truth.id()))
    return Known;
  return OfTruths[Truth.id()] = decide(Truth.id(), Always, Never);
}

Number GuardTable::truthOf(Guard G) {
  if (G <= Always)
    return -Wide{G};
  const Decision Own = Decisions[G];
  if (Own.Truth)
    return {Table, Own.Truth};
  const Number IfTrue = truthOf(Own.Then);
  const Number Truth = choose({Table, Own.Test}, IfTrue, truthOf(Own.Else));
  Decisions[G].Truth = Truth.id();
  // So that a branch on a choice made here is known for what it is.
  if (!Truth.isConstant() && !deniedBy(Truth))
    OfTruths.try_emplace(Truth.id(), G);
  return Truth;
}

} // namespace simdtidy::exact
