#include "Advise/Worth.h"
#include "Advise/AdviseLimits.h"
#include "Advise/Symmetry.h"
#include "llvm/ADT/Sequence.h"
#include <cmath>

using namespace llvm;

namespace simdtidy {

namespace {

using enum LaneOp;
using Steps = SmallVector<const Node *, 8>;

bool isZero(const Node &N) {
  return N.Kind == NodeKind::Constant && N.Ty.isVector() &&
         all_of(N.Value, [](Byte B) { return B == 0 || B == UndefinedByte; });
}

/// Negative if the new code has fewer.
long added(const Advice &A,
           function_ref<bool(const Graph &, const Node &)> Counts) {
  const auto CountIn = [&](const Graph &G) {
    return count_if(G.nodes(), [&](const Node &N) { return Counts(G, N); });
  };
  return CountIn(A.After) - CountIn(A.Before);
}

/// Compilers build a vector from scalars well, and often know those scalars.
bool rebuildsASet(const Advice &A) {
  const auto IsSet = [](const Node &N) {
    return N.isCall() && N.Operands.size() > 1 &&
           N.Row->Operands[0].isScalar() && N.Ty.isVector();
  };
  const auto IsScalarInput = [](const Node &N) {
    return N.Kind == NodeKind::Input && N.Ty.isScalar();
  };
  return any_of(A.Before.nodes(), IsSet) &&
         any_of(A.After.nodes(), IsScalarInput);
}

/// Inserts of scalars may be put in another order, but not dealt out anew over
/// several vectors.
bool regroupsInserts(const Advice &A) {
  const Steps All = stepsOf(A.After);
  const size_t Inserts = count_if(All, [](const Node *N) {
    return N->Row->Meaning == Family::Insert && N->Row->Operands[1].isScalar();
  });
  return Inserts > 1 && All.size() > Inserts + 1;
}

/// The old steps and the new, less those that are only written again because
/// more of their bytes are read now.
std::pair<Steps, Steps> changedSteps(const Advice &A) {
  Steps Old = stepsOf(A.Before), New = stepsOf(A.After);
  for (const Node *Step : stepsOf(A.After))
    if (const auto *Same = find_if(
            Old, [&](const Node *N) { return N->Value == Step->Value; });
        Same != Old.end() && Step != New.back()) {
      Old.erase(Same);
      erase(New, Step);
    }
  return {Old, New};
}

/// Whether integer shuffles would work on what was all floats, or the reverse.
bool changesDomain(const Advice &A) {
  return any_of(std::array{true, false}, [&](bool Integer) {
    const auto Has = [&](const Graph &G) {
      return any_of(G.nodes(), [&](const Node &N) {
        return roleOf(G, N) == Role::Shuffle &&
               (N.Ty.Kind == TypeKind::IntVector) == Integer;
      });
    };
    return Has(A.After) && !Has(A.Before);
  });
}

/// A number or a mask reads well, and so does a plain order of the lanes. Any
/// other control of a shuffle has to be worked through.
double priceOfTables(const Graph &G,
                     function_ref<bool(const Node &)> IsThereAnyway) {
  std::map<Bytes, double> Prices;
  for (const Node *Step : stepsOf(G))
    for (const NodeId Id : Step->Operands) {
      const Node &Table = G[Id];
      if (Table.Kind != NodeKind::Constant || Table.Ty.isScalar() ||
          Table.Ty == ImmediateType || isZero(Table) || IsThereAnyway(Table))
        continue;
      const bool IsPlain =
          Step->Row->Op != None && Step->Row->Meaning != Family::ShuffleBytes;
      Prices[Table.Value] = IsPlain ? PriceOfANumber : PriceOfATable;
    }
  const long Tables = count(make_second_range(Prices), PriceOfATable);
  return sum_of(make_second_range(Prices), 0.0) -
         (std::max(Tables - 2, 0L) * (PriceOfATable - PriceOfALaterTable));
}

/// The kinds of arithmetic that an operation is plainly for, as bits.
unsigned purposesOf(LaneOp Op) {
  constexpr unsigned Adding = 1, Scaling = 2, Counting = 4;
  if (is_contained({MulAddWords, MulAddBytes, DotWords, DotBytes, SumAbsDiff},
                   Op))
    return Adding | Scaling;
  if (Op >= Add && Op <= ApplySign)
    return Adding;
  if ((Op >= Mul && Op <= RemU) || (Op >= ShiftLeft && Op <= FunnelRightBy))
    return Scaling;
  return Op == CountOnes ? Counting | Adding : 0;
}

/// Whether a new step serves only because of what its operands happen to hold:
/// an average of a value and a part of itself, a test for a subset that is to
/// be one for equality, or a wide insert of a narrow number.
bool isATrick(const Node &Step, const Advice &A, const Flow &F) {
  const auto Had = [&](auto Test) { return any_of(stepsOf(A.Before), Test); };
  if (Had([&](const Node *Old) { return Old->Row == Step.Row; }))
    return false;
  const auto IsPartOf = [&](NodeId Part, NodeId Whole) {
    const Node &New = A.After[Part];
    const bool IsOld = New.Kind == NodeKind::Input && New.Origin != NoNode;
    const Node &N = IsOld ? F.graph()[New.Origin] : New;
    return N.isCall() && N.Row->Op == And &&
           is_contained(N.Operands, IsOld ? A.After[Whole].Origin : Whole);
  };
  const NodeId First = Step.Operands.front(), Last = Step.Operands.back();
  if (Step.Row->Op == Average)
    return IsPartOf(First, Last) || IsPartOf(Last, First);
  if (Step.Row->Meaning == Family::TestZero && Step.Row->Op == AndNot)
    return !A.After[Last].isKnown() &&
           !Had([](const Node *Old) { return Old->Row->Op == AndNot; });
  return Step.Row->Meaning == Family::Insert &&
         A.After[Step.Operands[1]].Kind == NodeKind::Input &&
         Step.Row->Operands[1].isScalar() && Had([&](const Node *Old) {
           return Old->Row->Meaning == Family::Insert &&
                  Old->Row->Element < Step.Row->Element;
         });
}

/// Such as a shift that is to clear lanes, or a sign that is to be an and.
long oddUsesIn(const Advice &A, const Flow &F) {
  unsigned Known = 0;
  for (const Node *Step : stepsOf(A.Before))
    Known |= purposesOf(Step->Row->Op);
  const long Foreign = count_if(stepsOf(A.After), [&](const Node *Step) {
    const unsigned Own = purposesOf(Step->Row->Op);
    return (!Step->Operands.empty() && isATrick(*Step, A, F)) ||
           (roleOf(A.After, *Step) == Role::Arithmetic && Own &&
            !(Own & Known) && !has(Step->Row->Op, trait::Shifts) &&
            Step->Row->Op != SumAbsDiff);
  });
  // An add to a sum that starts at zero is written so on purpose, and a new one
  // looks like a mistake.
  const auto AddsZero = [](const Graph &G, const Node &N) {
    return N.isCall() && is_contained({Add, FAdd}, N.Row->Op) &&
           any_of(N.Operands, [&](NodeId Id) { return isZero(G[Id]); });
  };
  const auto AddsZeroLanewise = [&](const Graph &G, const Node &N) {
    return AddsZero(G, N) && N.Row->Meaning == Family::Lanewise;
  };
  return Foreign +
         std::max(std::abs(added(A, AddsZeroLanewise)), added(A, AddsZero));
}

/// Whether a name that explained the steps is lost with them.
bool opensAHelper(const Advice &A, const Flow &F) {
  return stepsOf(A.After).size() > A.Roots.size() &&
         any_of(A.Removed, [&](NodeId Id) {
           return F[Id].Source.HelperCall && isWrittenStep(F.graph()[Id]) &&
                  !F.isOnlyStepOfHelper(Id);
         });
}

/// What the new code itself costs a reader, less what the old did.
double priceOfCode(const Advice &A, const Flow &F) {
  const auto [Old, New] = changedSteps(A);
  const auto IsThereAnyway = [&](const Node &N) {
    return F.isPaidWithout(N, A.Removed);
  };
  const double NewTables = priceOfTables(A.After, IsThereAnyway),
               Tables = NewTables - priceOfTables(A.Before, IsThereAnyway);
  // A compare into a mask is still the compare that the reader knew.
  const size_t Novel = count_if(New, [&](const Node *Step) {
    return Step->Ty.Kind != TypeKind::Mask && !hasOperationOf(*Step, A.Before);
  });
  const bool IsIdiom = A.Check == CheckKind::Idiom;
  const bool IsShorter =
      New.size() < Old.size() || (Tables < -PriceOfANumber && !addsCasts(A));
  double Price = IsShorter ? PriceOfAShorterDiff : PriceOfADiff;
  if (!IsShorter && !New.empty() && New.back()->Ty.isScalar())
    Price += PriceOfALostIndex;
  for (const size_t Index : seq(New.size()))
    Price += Index == 0 ? 0
             : IsIdiom && (Index < Novel || New.size() > 2)
                 ? PriceOfAnIdiomsStep
             : Index < StepsAtAGlance ? PriceOfAStep
                                      : PriceOfALaterStep;
  Price += addsCasts(A) ? std::max(Tables, 0.0) : Tables;
  if (opensAHelper(A, F) && NewTables > PriceOfATable)
    Price += PriceOfALostName * NewTables;
  const long Casts = domainCastsAdded(A),
             First = std::min<long>(Casts, StepsAtAGlance);
  if (opensAHelper(A, F) && Casts > First)
    Price += PriceOfASurprise;
  Price += (PriceOfACast * First) + (PriceOfALaterCast * (Casts - First)) +
           (PriceOfAnotherDomain * changesDomain(A));
  // An extension, or an unpack with zero, says that it widens. A table does
  // not.
  const auto Extends = [](const Graph &G) {
    return any_of(stepsOf(G), [](const Node *N) {
      return N->Row->Meaning == Family::ZeroExtend;
    });
  };
  const long Unpacks = added(A, [](const Graph &G, const Node &N) {
    return N.isCall() && unpacksWithZero(G, N);
  });
  if (Tables > 0 && (Unpacks < 0 || (Extends(A.Before) && !Extends(A.After) &&
                                     !joinsStores(A.Before))))
    Price += PriceOfALostIdiom;
  // Its author kept the arithmetic narrower, as 512 bits can lower the clock.
  const auto IsWide = [](const Graph &G) {
    return any_of(G.nodes(), [&](const Node &N) {
      return roleOf(G, N) == Role::Arithmetic && N.Ty.Size == 64;
    });
  };
  const bool Widens =
      IsWide(A.After) && !IsWide(A.Before) && 3 * New.size() > Old.size();
  return Price + (PriceOfASurprise * (oddUsesIn(A, F) + Widens));
}

/// Compilers do that by themselves, unless it takes knowing that a value is a
/// mask or an average.
bool onlyMergesOperators(const Advice &A) {
  const auto [Old, New] = changedSteps(A);
  const auto IsMask = [&](const Node &N) {
    return N.Ty.isVector() && !N.isKnown() &&
           A.Before.terms().rangeOf(N.Value.front()) == Terms::Range{-1, 0};
  };
  const auto Counts = [&](const Node *N) {
    return !isBitwise(N->Row->Op) && N->Row->Op != Ternary &&
           !hasOperationOf(*N, A.Before);
  };
  const auto IsPlain = [](const Node *N) {
    return isPlainOperator(N) || N->Row->Op == Ternary;
  };
  const bool ReadsAnAverage = any_of(A.After.nodes(), [&](const Node &N) {
    const Term &First = A.After.terms()[N.Value.front()];
    return N.Kind == NodeKind::Input && First.Is == Term::Result &&
           A.After.terms().lane(First.Of).Op == Average;
  });
  const auto IsNarrowed = [](const Node *N) { return multiplies(N->Row->Op); };
  return A.Check == CheckKind::Idiom && all_of(Old, isPlainOperator) &&
         all_of(New, IsPlain) &&
         !(any_of(New, Counts) && (any_of(A.Before.nodes(), IsMask) ||
                                   all_of(New, IsNarrowed) || ReadsAnAverage));
}

} // namespace

bool readsBadly(const Advice &A) {
  return A.Change == LoopChange::None &&
         (rebuildsASet(A) || regroupsInserts(A));
}

long domainCastsAdded(const Advice &A) {
  // The one before a store of the high half is part of that idiom.
  const long Casts = added(A, [](const Graph &G, const Node &N) {
    return roleOf(G, N) == Role::Cast && N.Row->Operands[0].Kind != N.Ty.Kind;
  });
  return std::max(0L, Casts - count_if(A.After.nodes(), [](const Node &N) {
                        return N.isStore() && N.Row->Meaning == Family::Store &&
                               N.Row->Param != 0;
                      }));
}

bool addsCasts(const Advice &A) {
  return added(A, [](const Graph &G, const Node &N) {
           return roleOf(G, N) == Role::Cast;
         }) > 0;
}

double gainLeftByCompilers(const Advice &A, double Gain) {
  // They fold what is made of constants alone, and keep a vector in its
  // register if it is read back as it was stored.
  const Steps Old = stepsOf(A.Before);
  if (none_of(A.Before.nodes(),
              [](const Node &N) { return N.Kind == NodeKind::Input; }) ||
      changedSteps(A).first.empty() || all_of(Old, [&](const Node *Step) {
        return Step->Row->StandsFor &&
               Step->Value == A.Before[Step->Operands[0]].Value;
      }))
    return 0;
  const auto Never = [](const Node &) { return false; };
  if (priceOfTables(A.Before, Never) - priceOfTables(A.After, Never) >
      PriceOfANumber)
    Gain = std::max(Gain, GainOfALostTable);
  return onlyMergesOperators(A) ? std::max(0.0, Gain - GainOfAPlainStep) : Gain;
}

void weigh(Advice &A, const Flow &F) {
  const NodeId Root = A.Rotates ? A.Rotates->Parts.front() : A.Roots.back();
  // Compilers take out of a loop what it does not change.
  const bool IsHoisted = !A.InLoop && F.graph()[Root].LoopDepth > 0;
  A.Worth.Runs = std::min(F[Root].Source.Runs,
                          IsHoisted ? F.constraints().Runs : MostRunsThatCount);
  // The finding explains a change to a whole loop, so no step of it is a
  // surprise.
  A.Worth.Reading = A.Change == LoopChange::None
                        ? priceOfCode(A, F) + priceOfUnlikeResults(A, F)
                        : PriceOfADiff +
                              (PriceOfALaterStep * stepsOf(A.After).size()) +
                              (PriceOfACast * domainCastsAdded(A)) +
                              priceOfTables(A.After, [&](const Node &N) {
                                return F.isPaidWithout(N, A.Removed);
                              });
}

/// The gain, less most of what hangs on ports and a share of what a reader must
/// take in.
long rankOf(const Advice &A) {
  double Ports = 0;
  for (const CpuCosts &Costs : A.Costs)
    Ports +=
        (Costs.Before.PortCycles - Costs.After.PortCycles) / A.Costs.size();
  const long Calls =
      added(A, [](const Graph &, const Node &N) { return N.isCall(); });
  return std::lround(RanksPerCost * (A.gain() - (PortRankDiscount * Ports) -
                                     (ReadingRankWeight * A.Worth.Reading) -
                                     (CallRankWeight * Calls)));
}

} // namespace simdtidy
