// Accesses side by side, of what one wider access could do:
//
//   unpacklo(loadl(p), loadl(p + 8))           ->  loadu(p)
//   store(p, wide(lo(v))); store(p + 16, ...)  ->  store(p, wide(v))
//   p[0] = lane0(v); ...; p[3] = lane3(v)      ->  storeu(p, v)
#include "Search/Rules.h"

using namespace llvm;

namespace simdtidy {

/// The region's accesses from this one upwards.
static AccessRun runFrom(const Node &Lowest, const Graph &Code) {
  AccessRun Run = {&Lowest};
  for (;;) {
    const auto *Next = find_if(Code.nodes(), [&](const Node &N) {
      return N.isCall() && N.Origin == Run.back()->Above;
    });
    if (Next == Code.nodes().end())
      return Run;
    Run.push_back(Next);
  }
}

/// The pointer to all the bytes of the run.
static Node pointerTo(ArrayRef<const Node *> Run, const Graph &Code) {
  const Node &First = Code[pointerOf(Code, *Run.front())];
  Node Whole{.Ty = First.Ty.withSize(Run.size() * First.Ty.Size),
             .Origin = First.Origin};
  for (const Node *Each : Run)
    append_range(Whole.Value, Code[pointerOf(Code, *Each)].Value);
  return Whole;
}

/// The plain load or store of so many bytes, to or from a vector of the kind.
static const Intrinsic *accessFor(Family Meaning, const Node &Pointer,
                                  TypeKind Kind, const AvailableRows &Rows) {
  const Type Vector{Kind, std::max<uint8_t>(Pointer.Ty.Size, 16)};
  return Rows.find([&](const Intrinsic &Row) {
    const bool Loads = Meaning == Family::Load;
    return Row.Meaning == Meaning && Row.Alignment == 1 && Row.Param == 0 &&
           Row.Operands.size() == 2U - Loads && Row.Operands[0] == Pointer.Ty &&
           (Loads ? Row.Result : Row.Operands[1]) == Vector;
  });
}

static TypeKind vectorKindOf(Type Ty) {
  return Ty.Kind == TypeKind::Int      ? TypeKind::IntVector
         : Ty.Kind == TypeKind::Float  ? TypeKind::FloatVector
         : Ty.Kind == TypeKind::Double ? TypeKind::DoubleVector
                                       : Ty.Kind;
}

NodeId loadOfRun(CandidateBuilder &Builder, ArrayRef<const Node *> Run,
                 TypeKind Kind) {
  if (Builder.leaf(pointerOf(Builder.code(), *Run.front())) == NoNode)
    return NoNode;
  const Node Pointer = pointerTo(Run, Builder.code());
  return Builder.call(
      accessFor(Family::Load, Pointer, Kind, Builder.available()),
      Builder.input(Pointer));
}

void joinLoads(CandidateBuilder &Builder) {
  const Graph &Code = Builder.code();
  const TypedBytes &Goal = Builder.goals().front();
  for (const auto [Id, N] : enumerate(Code.nodes())) {
    if (Builder.role(Id) != Role::Load || N.Above == NoNode)
      continue;
    AccessRun Run = runFrom(N, Code);
    const unsigned Size = Code[pointerOf(Code, N)].Ty.Size;
    Run.resize(std::min<size_t>(bit_floor(Run.size()), 64 / Size));
    if (Run.size() < 2)
      continue;
    const NodeId Load = loadOfRun(Builder, Run, vectorKindOf(Goal.Ty));
    if (Load == NoNode)
      continue;
    SourceValues From = Builder.inputs();
    From.add(Load, Builder.valueOf(Load));
    Builder.propose(Builder.shuffle(Goal, From, Builder.bound()));
  }
}

void proposeOneStore(CandidateBuilder &Outer,
                     function_ref<void(CandidateBuilder &)> Rule,
                     bool MustHalve) {
  const Region &R = Outer.region();
  const Graph &Code = R.Code;
  AccessRun Run;
  for (const Result &Use : Code.results())
    if (Run.size() < Code.results().size())
      Run = runFrom(Code[Use.Id], Code);
  const Node Pointer = pointerTo(Run, Code);
  const Intrinsic *Store =
      accessFor(Family::Store, Pointer, vectorKindOf(Run[0]->Row->Operands[1]),
                Outer.available());
  if (!Store)
    return;
  Node Stored{.Ty = Store->Operands[1]};
  for (const Node *Each : Run)
    append_range(Stored.Value, Each->Value);
  Stored.Value.resize(Stored.Ty.Size, UndefinedByte);

  Region Whole = R;
  Whole.Code.clearResults();
  Whole.Code.addResult(Whole.Code.addInputLike(Stored, NoNode));
  Whole.Readable.push_back(0);
  CandidateBuilder Builder(Whole, Outer.available().target());
  Builder.setBudget(Outer.budget());
  Rule(Builder);
  std::vector<Graph> Found = Builder.takeProposals().Graphs;
  erase_if(Found, [&](const Graph &G) {
    return MustHalve &&
           2 * stepsOf(G).size() > stepsOf(Code).size() - Run.size();
  });
  for (Graph &G : Found) {
    const NodeId Value = G.results().front().Id;
    G.clearResults();
    G.addCall(*Store, {G.addInputLike(Pointer, Pointer.Origin), Value});
    while (G.results().size() < Run.size())
      G.addResult(G.results().front());
    Outer.adopt(std::move(G));
  }
}

void joinStores(CandidateBuilder &Outer) {
  const auto Search = [](CandidateBuilder &Builder) {
    if (is_contained(rolesOf(Builder.code()), Role::Arithmetic)) {
      shareReductions(Builder);
      searchAcrossOps(Builder);
    } else {
      Builder.propose(Builder.shuffle(Builder.goals()[0], Builder.inputs(),
                                      Builder.bound()));
    }
  };
  // It must halve the work, or any two stores would be a call for wider code.
  proposeOneStore(Outer, Search, /*MustHalve=*/true);
}

} // namespace simdtidy
