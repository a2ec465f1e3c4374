#include "Advise/Deferring.h"
#include "Advise/AdviseLimits.h"
#include "Advise/Drafts.h"
#include "Advise/Totals.h"
#include "Catalog/Names.h"
#include "Graph/Generalise.h"
#include "Prove/Prove.h"
#include "Search/AvailableRows.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using enum simdtidy::LaneOp;

namespace simdtidy {

namespace {

bool isSignedPick(LaneOp Op) { return Op == MinS || Op == MaxS; }
bool isMinimum(LaneOp Op) { return Op == MinS || Op == MinU; }

Bytes combined(LaneOp Op, BytesRef A, BytesRef B, unsigned Lane, Terms &Table) {
  const unsigned Step = isBitwise(Op) ? 1 : Lane;
  Bytes Both;
  for (unsigned At = 0; At < A.size(); At += Step)
    append_range(Both,
                 Table.apply(Op, {A.slice(At, Step), B.slice(At, Step)}, Step));
  return Both;
}

/// The lanes that leave any other as it is.
Bytes identityOf(LaneOp Op, unsigned Lane, unsigned Size) {
  Bytes All(Size, Op == And || isMinimum(Op) ? 0xff : 0);
  for (unsigned At = Lane - 1; At < Size && isSignedPick(Op); At += Lane)
    All[At] ^= 0x80;
  return All;
}

/// What one pass combines into the tally.
Bytes addendOf(const Tally &Of, ArrayRef<NodeId> Addends,
               const Graph &Function) {
  Terms &Table = Function.terms();
  Bytes All;
  for (const NodeId Id : Addends) {
    Bytes Own = Function[Id].Value;
    if (Of.CountsBits)
      Own = Table.apply(CountOnes, BytesRef(Own), Own.size());
    Own.resize(Of.Ty.Size, 0);
    All = All.empty() ? Own : combined(Of.Op, All, Own, Of.Lane, Table);
  }
  return All;
}

/// A folded lane as the tally's own type.
Bytes extended(Bytes Lane, const Deferral &How, const Tally &Of, Terms &Table) {
  Lane.resize(Of.Ty.Size, isSignedPick(How.Op) ? Table.sign(Lane.back()) : 0);
  return Lane;
}

/// What the code after the loop makes of an accumulator.
Bytes finished(const Deferral &How, const Tally &Of, BytesRef Value,
               const Graph *Sibling = nullptr) {
  Graph Again = (Sibling ? *Sibling : How.Finish).sibling();
  std::map<NodeId, NodeId> Copies = {
      {0, Again.addInputLike({.Ty = How.Finish[0].Ty, .Value = Bytes(Value)},
                             NoNode)}};
  Bytes Made = Again[copyCalls(How.Finish, How.Finish.results().front().Id,
                               Again, Copies, [](NodeId) { return true; })]
                   .Value;
  if (!Of.Ty.isVector())
    Made.truncate(How.Lane);
  return Made;
}

class DeferralMaker {
public:
  DeferralMaker(uint32_t TallyId, const Flow &F, const Target &T)
      : TallyId(TallyId), Of(F.constraints().Tallies[TallyId]), F(F),
        Function(F.graph()), Table(Function.terms()),
        Rows(AvailableRows::of(
            targetFor(NodeList(Of.Addends.begin(), Of.Addends.end()), F, T))) {
    std::set<NodeId> Pending(Of.Addends.begin(), Of.Addends.end());
    while (!Pending.empty() && Cone.size() < MaxDeferred) {
      const NodeId Id = Pending.extract(std::prev(Pending.end())).value();
      if (F[Id].Depth <= Of.Depth || Function[Id].isKnown())
        continue;
      Cone.insert(Cone.begin(), Id);
      if (F.isOpen(Id) && F[Id].Is != Role::Load &&
          Function[Id].Block == Function[Of.Addends.back()].Block)
        Pending.insert(Function[Id].Operands.begin(),
                       Function[Id].Operands.end());
    }
  }

  std::vector<Advice> run() {
    for (const NodeId From : Cone)
      if (Of.Ty.isVector() && Function[From].Ty.Kind == TypeKind::IntVector &&
          !is_contained(Of.Addends, From))
        addLinear(From);
    for (const unsigned Lane : {8, 4, 2, 1})
      for (const LaneOp Op : {Add, Xor, Or, And, MinS, MinU, MaxS, MaxU})
        if (!Of.Ty.isVector() && canStandIn(Op, Lane))
          addReduction(Op, Lane);
    return std::move(Made);
  }

private:
  /// How a vector of the pass becomes one whose lanes fold to the addend.
  enum class Adapter : uint8_t { AsItIs, Negated, Widened, CountedBytes };
  struct Contribution {
    NodeId From = NoNode;
    Adapter By = Adapter::AsItIs;
  };

  const Intrinsic *rowFor(LaneOp Op, unsigned Lane, Type Ty,
                          Family Meaning = Family::Lanewise) const {
    return Rows.find([&](const Intrinsic &Row) {
      return Row.Op == Op && Row.Meaning == Meaning && Row.Result == Ty &&
             Row.Mask == Masking::None &&
             (Row.Element == Lane || isBitwise(Op));
    });
  }

  static NodeId call(Graph &G, const Intrinsic *Row,
                     ArrayRef<NodeId> Operands) {
    return Row && !is_contained(Operands, NoNode)
               ? G.addCall(*Row, Operands).value_or(NoNode)
               : NoNode;
  }

  /// Whether lanes that fold by Op, and are then extended, combine as the tally
  /// does.
  bool canStandIn(LaneOp Op, unsigned Lane) const {
    if (!has(Of.Op, trait::Picks))
      return Op == Of.Op &&
             (Lane == Of.Lane || (Lane < Of.Lane && (Op == Xor || Op == Or)));
    return has(Op, trait::Picks) && isMinimum(Op) == isMinimum(Of.Op) &&
           (Op == Of.Op ? Lane <= Of.Lane
                        : Lane < Of.Lane && !isSignedPick(Op));
  }

  /// What the reader has no name for is written out.
  NodeId read(NodeId Id, Graph &Into, std::map<NodeId, NodeId> &Copies) const {
    return copyCalls(Function, Id, Into, Copies,
                     [&](NodeId Each) { return !F[Each].Source.Nameable; });
  }

  NodeId adapted(Contribution Own, Graph &Into,
                 std::map<NodeId, NodeId> &Copies) const {
    const Type Ty{TypeKind::IntVector, Function[Own.From].Ty.Size};
    const NodeId Value = Into.addCast(read(Own.From, Into, Copies), Ty);
    if (Own.By == Adapter::AsItIs || Own.By == Adapter::Negated)
      return Value;
    const NodeId Zero = Into.addConstant(Ty, Bytes(Ty.Size, 0));
    if (Own.By == Adapter::CountedBytes)
      return call(Into, rowFor(SumAbsDiff, 8, Ty),
                  {call(Into, rowFor(Sub, 1, Ty), {Zero, Value}), Zero});
    const NodeId Low =
        call(Into, rowFor(None, 4, Ty, Family::UnpackLow), {Value, Zero});
    return call(Into, rowFor(Add, 8, Ty),
                {Low, call(Into, rowFor(None, 4, Ty, Family::UnpackHigh),
                           {Value, Zero})});
  }

  /// The vectors that seem to fold to the addends, the earliest first.
  SmallVector<Contribution> contributionsTo(ArrayRef<NodeId> Addends,
                                            const Deferral &How) const {
    SmallVector<Contribution> Found;
    const Bytes Wanted = addendOf(Of, Addends, Function);
    for (const Adapter By : {Adapter::AsItIs, Adapter::Negated,
                             Adapter::Widened, Adapter::CountedBytes})
      for (const NodeId From : Cone) {
        if (!Function[From].Ty.isVector() ||
            (By != Adapter::AsItIs && How.Op != Add) ||
            (By == Adapter::Widened ? How.Lane != 8
                                    : By != Adapter::AsItIs && !Of.CountsBits))
          continue;
        Graph Trial = Function.sibling();
        std::map<NodeId, NodeId> Copies;
        const NodeId Own = adapted({From, By}, Trial, Copies);
        if (Own == NoNode)
          continue;
        Bytes Total = foldedLanes(How.Op, Trial[Own].Value, How.Lane, Table);
        if (By == Adapter::Negated)
          Total = combined(Sub, Bytes(How.Lane, 0), Total, How.Lane, Table);
        if (agreeOnSamples(Wanted, extended(Total, How, Of, Table), Table))
          Found.push_back({From, By});
      }
    return Found;
  }

  /// Halves the vector in place until the first lane has it all, and takes that
  /// out.
  bool finishByHalving(Deferral &How, Type Ty) const {
    Graph &G = How.Finish = Function.sibling();
    const auto Named = [&](const Twine &Name) {
      const Intrinsic *Row = findIntrinsic(Name.str());
      return Row && Rows.target().allows(*Row) ? Row : nullptr;
    };
    NodeId Value = G.addInput(Ty);
    for (unsigned Half = Ty.Size / 2; Half >= How.Lane && Ty.Size <= 32;
         Half /= 2) {
      const NodeId Upper = Half == 16
                               ? call(G, Named("_mm256_permute2x128_si256"),
                                      {Value, Value, G.addImmediate(1)})
                               : call(G,
                                      Named(Ty.Size == 32 ? "_mm256_srli_si256"
                                                          : "_mm_srli_si128"),
                                      {Value, G.addImmediate(Half)});
      Value = call(G, rowFor(How.Op, How.Lane, Ty), {Value, Upper});
    }
    if (Value == NoNode || Ty.Size > 32)
      return false;
    Value = call(G, Named("_mm_cvtsi128_si" + Twine(How.Lane == 8 ? 64 : 32)),
                 G.addCast(Value, Ty.withSize(16)));
    if (Value != NoNode)
      G.addResult(Value);
    return Value != NoNode;
  }

  void addReduction(LaneOp Op, unsigned Lane) {
    const Deferral How{.Tally = TallyId, .Op = Op, .Lane = Lane};
    for (const Contribution Each : contributionsTo(Of.Addends, How))
      addReduction(Each, How);
    // Or each statement has a vector of its own.
    SmallVector<Contribution> Parts;
    for (const NodeId &Id :
         ArrayRef(Of.Addends).drop_front(Of.Addends.size() == 1))
      append_range(
          Parts, ArrayRef<Contribution>(contributionsTo(Id, How)).take_front());
    if (Parts.size() == Of.Addends.size())
      addReduction(Parts, How);
  }

  void addReduction(ArrayRef<Contribution> Parts, Deferral How) {
    const LaneOp Op = How.Op;
    const unsigned Lane = How.Lane;
    const Type Ty{TypeKind::IntVector, Function[Parts[0].From].Ty.Size};
    Graph After = Function.sibling();
    std::map<NodeId, NodeId> Copies;
    NodeId Sum = After.addInput(Ty);
    for (const Contribution Each : Parts)
      Sum =
          call(After, rowFor(Each.By == Adapter::Negated ? Sub : Op, Lane, Ty),
               {Sum, adapted(Each, After, Copies)});
    if (finishByHalving(How, Ty))
      add(std::move(After), Sum, std::move(How));
  }

  /// Defers all the calls between a vector and the addends, if they read
  /// nothing else that changes.
  void addLinear(NodeId From) {
    const Type Ty = Function[From].Ty;
    Deferral How{TallyId, Add, Of.Lane, Function.sibling()};
    std::map<NodeId, NodeId> Copies = {{From, How.Finish.addInput(Ty)}};
    NodeId All = NoNode;
    for (const NodeId Id : Of.Addends) {
      const NodeId Own =
          copyCalls(Function, Id, How.Finish, Copies, [&](NodeId Each) {
            return Each > From && F.isOpen(Each) && F[Each].Depth > Of.Depth &&
                   F[Each].Is != Role::Load;
          });
      All = Id == Of.Addends.front()
                ? Own
                : call(How.Finish, rowFor(Add, Of.Lane, Of.Ty), {All, Own});
    }
    if (All == NoNode ||
        any_of(How.Finish.nodes().drop_front(), [&](const Node &N) {
          return N.isCall()
                     ? N.Row->isLanguage() || !Rows.target().allows(*N.Row)
                     : N.Kind == NodeKind::Input &&
                           F[N.Origin].Depth > Of.Depth;
        }))
      return;
    How.Finish.addResult(All);
    const Bytes A = Table.makeInput(Ty.Size), B = Table.makeInput(Ty.Size);
    if (!agreeOnSamples(finished(How, Of, combined(Add, A, B, Of.Lane, Table)),
                        combined(Add, finished(How, Of, A),
                                 finished(How, Of, B), Of.Lane, Table),
                        Table))
      return;
    Graph After = Function.sibling();
    Copies.clear();
    const NodeId Sum = After.addInput(Ty);
    const NodeId Next =
        call(After, rowFor(Add, Of.Lane, Ty), {Sum, read(From, After, Copies)});
    add(std::move(After), Next, std::move(How));
  }

  /// The accumulator is the first node of After, and Next its new value.
  void add(Graph After, NodeId Next, Deferral How) {
    if (Next == NoNode)
      return;
    After.addResult(Next);
    How.Start = identityOf(How.Op, How.Lane, After[Next].Ty.Size);
    Advice A{
        .After = pruned(After), .Change = LoopChange::Total, .InLoop = true};
    std::set<NodeId> Roots(Of.Addends.begin(), Of.Addends.end());
    Roots.insert(Of.Updates.begin(), Of.Updates.end());
    A.Roots.assign(Roots.begin(), Roots.end());
    A.Defers = std::move(How);
    if (!completeDraft(A, F))
      return;
    // The graph has no nodes for what C does with a scalar.
    for (const Result Use : to_vector(A.Before.results()))
      for (unsigned Step = 0; Of.Updates.empty() && Step <= Of.CountsBits;
           ++Step) {
        const Type Ty = A.Before[Use.Id].Ty;
        A.Before.addResult(*A.Before.addCall(
            languageRow(Family::Lanewise, Ty, {Ty, Ty}, Ty.Size, Add),
            {Use.Id, A.Before.addInput(Ty)}));
      }
    if (Of.Ty.isVector() &&
        any_of(stepsOf(A.Defers->Finish), [](const Node *N) {
          return N->Row->Op != Add && N->Row->Op != None;
        }))
      A.Change = LoopChange::Invariant;
    Made.push_back(std::move(A));
  }

  const uint32_t TallyId;
  const Tally &Of;
  const Flow &F;
  const Graph &Function;
  Terms &Table;
  const AvailableRows &Rows;
  /// What the addends are made from within a pass.
  NodeList Cone;
  std::vector<Advice> Made;
};

} // namespace

std::vector<Advice> deferralsOf(uint32_t TallyId, const Flow &F,
                                const Target &T) {
  const Tally &Of = F.constraints().Tallies[TallyId];
  if (!all_of(concat<const NodeId>(Of.Addends, Of.Updates),
              [&](NodeId Id) { return F.isOpen(Id); }))
    return {};
  return DeferralMaker(TallyId, F, T).run();
}

bool keepsTally(const Advice &A, const Flow &F) {
  const Deferral &How = *A.Defers;
  const Tally &Of = F.constraints().Tallies[How.Tally];
  Terms &Table = F.graph().terms();
  const auto Equal = [&](BytesRef Old, BytesRef New) {
    return proveEqual(Old, New, Table).isEqual();
  };
  const auto Finished = [&](BytesRef Value) {
    return finished(How, Of, Value);
  };
  const auto AsTally = [&](BytesRef Value, const Graph &Sibling) {
    const Bytes Own = finished(How, Of, Value, &Sibling);
    return Of.Ty.isVector() ? Own : extended(Own, How, Of, Sibling.terms());
  };

  // A pass combines a value into the accumulator that does not depend on it.
  const Node &Sum = A.After[0], &Next = A.After[A.After.results().front().Id];
  Graph Pass = A.After.sibling();
  std::map<NodeId, NodeId> Copies = {{0, Pass.addConstant(Sum.Ty, How.Start)}};
  Pass.addResult(copyCalls(A.After, A.After.results().front().Id, Pass, Copies,
                           [](NodeId) { return true; }));
  const Bytes Step = Pass[Pass.results().front().Id].Value;
  const auto GivesAddend = [&](const Graph &Old, const Graph &New) {
    const auto Addends = map_to_vector(Of.Addends, [&](NodeId Id) {
      return Old.results()[find(A.Roots, Id) - A.Roots.begin()].Id;
    });
    return proveEqual(AsTally(New[New.results().front().Id].Value, New),
                      addendOf(Of, Addends, Old), Old.terms())
        .isEqual();
  };
  // The proof is easier without the code above.
  const auto GivesAddendInGeneral = [&] {
    Generaliser Apart(A.Before);
    return !Of.Ty.isVector() &&
           GivesAddend(Apart.restate(A.Before), Apart.restate(Pass));
  };
  const Bytes Any = Table.makeInput(Sum.Ty.Size);
  // With no pass, the tally must keep its first value, whatever that is.
  const Bytes First = Of.Start.empty() ? Table.makeInput(Of.Ty.Size) : Of.Start;
  return Equal(First, combined(Of.Op, First, AsTally(How.Start, Pass), Of.Lane,
                               Table)) &&
         Equal(Next.Value,
               combined(How.Op, Sum.Value, Step, How.Lane, Table)) &&
         Equal(Finished(combined(How.Op, Sum.Value, Any, How.Lane, Table)),
               combined(How.Op, Finished(Sum.Value), Finished(Any), How.Lane,
                        Table)) &&
         (GivesAddendInGeneral() || GivesAddend(A.Before, Pass));
}

} // namespace simdtidy
