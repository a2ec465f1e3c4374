#include "Lift/Views/FloatUses.h"
#include "Graph/Roles.h"
#include "clang/AST/Decl.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static bool calculatesWithFloats(const Node &N) {
  return N.isCall() &&
         (isFloat(N.Row->Op) ||
          is_contained({Family::AddSub, Family::FusedAddSub, Family::FloatDot},
                       N.Row->Meaning));
}

static bool holdsFloats(const Node &N) {
  return is_contained({TypeKind::Float, TypeKind::Double, TypeKind::FloatVector,
                       TypeKind::DoubleVector},
                      N.Ty.Kind);
}

static bool flipsBits(const Graph &G, const Node &N) {
  return N.Row->Op == LaneOp::FlipSign ||
         (N.Row->Op == LaneOp::Xor &&
          any_of(N.Operands, [&](NodeId Id) { return G[Id].isKnown(); }));
}

/// Whether the call can tell two NaNs of different signs apart.
static bool readsSigns(const Graph &G, const Node &N) {
  const auto IsTruth = [&](NodeId Id) {
    return G[Id].isCall() && G[Id].Row->Op == LaneOp::FCompare;
  };
  const auto IsSign = [&](Byte B) { return G.terms()[B].Is == Term::Sign; };
  const Role Is = roleOf(G, N);
  if (Is == Role::Shuffle)
    return N.Row->Op != LaneOp::None || any_of(N.Value, IsSign) ||
           N.Ty.Kind == TypeKind::Int;
  // A comparison's mask keeps a lane whole, or clears it.
  return Is == Role::Arithmetic && !calculatesWithFloats(N) &&
         !flipsBits(G, N) &&
         !(isBitwise(N.Row->Op) && any_of(N.Operands, IsTruth));
}

/// For each node, whether the unit may read the sign of a NaN in it.
static std::vector<bool> findReadSigns(const Graph &G) {
  // At this point MayFuse is still set for every result that the function uses.
  const bool MayReload =
      any_of(G.results(), std::mem_fn(&Result::MayFuse)) ||
      any_of(G.nodes(), std::bind_front(readsSigns, std::cref(G)));
  std::vector<bool> Read(G.size());
  for (const Result &Use : G.results())
    Read[Use.Id] = Read[Use.Id] || Use.MayFuse || MayReload;
  for (const NodeId Id : reverse(seq(G.size())))
    if (const Node &N = G[Id]; N.isCall() && N.Row->Op != LaneOp::FCompare &&
                               (Read[Id] || readsSigns(G, N)))
      for (const NodeId Operand : N.Operands)
        Read[Operand] = true;
  return Read;
}

/// The value that a parameter has when the function starts.
static bool isPassedIn(const Definition &Def, const Lifted &Unit) {
  return Def.Found && !Unit.Statements.empty() &&
         Def.When < Unit.Statements.front().During.Begin;
}

bool FloatUses::learnFromCaller(const Lifted &Unit) {
  const Graph &G = Unit.Flow;
  const auto IsInHelper = [&](NodeId Id) {
    return Unit.Nodes[Id].HelperCall && calculatesWithFloats(G[Id]);
  };
  if (none_of(seq(G.size()), IsInHelper))
    return false;
  bool HasLearnt = false;
  const std::vector<bool> Read = findReadSigns(G);
  const auto Writes =
      find_if(Unit.Effects, [](const Effect &E) { return E.Born == 0; });
  const Time FirstWrite = Writes == Unit.Effects.end() ? None : Writes->When;
  // Only NaNs that this function computes matter. The sign of one that is
  // passed in is not promised to stay.
  std::vector<bool> IsMadeHere;
  for (const auto [Id, N] : enumerate(G.nodes())) {
    const auto IsFromOutside = [&](DefId Def) {
      return isPassedIn(Unit.Places[Def], Unit) ||
             (Unit.Places[Def].Found && Unit.Places[Def].Region == Memory &&
              Unit.Places[Def].When < FirstWrite);
    };
    const bool ReadsOwn =
        any_of(N.Operands, [&](NodeId Operand) { return IsMadeHere[Operand]; });
    if (ReadsOwn && Read[Id] && IsInHelper(Id)) {
      StepsWithReadSigns.insert(Unit.Nodes[Id].Spelled);
      HasLearnt = true;
    }
    if (N.Kind == NodeKind::Input)
      IsMadeHere.push_back(none_of(Unit.Nodes[Id].Definitions, IsFromOutside));
    else if (N.isKnown()) // The top byte of a NaN has these bits.
      IsMadeHere.push_back(N.Ty.isVector() && any_of(N.Value, [](Byte B) {
                             return (B & 0x7f) == 0x7f;
                           }));
    else
      IsMadeHere.push_back(
          ReadsOwn || (roleOf(G, N) == Role::Arithmetic && !flipsBits(G, N)));
  }
  return HasLearnt;
}

/// Marks the inputs in which a compiler may find a product: through a join of
/// branches, through memory, or from the code that it inlines.
static void markProducts(Lifted &Unit, FloatWork Around, FloatWork Unlifted) {
  Graph &G = Unit.Flow;
  const bool Multiplies = any_of(G.nodes(), [](const Node &N) {
    return N.isCall() && N.Row->Op == LaneOp::FMul;
  });
  DenseSet<Byte> Marked;
  const auto Mark = [&](Node &N) {
    N.MayBeProduct = true;
    Marked.insert_range(N.Value);
  };
  // A fix may move the bytes of a product, but they stay the same bytes.
  const auto HoldsProduct = [&](const Node &N) {
    return any_of(N.Value, [&](Byte B) {
      const Term &T = G.terms()[B];
      return (T.Is == Term::Input && Marked.contains(B)) ||
             (T.Is == Term::Result && G.terms().lane(T.Of).Op == LaneOp::FMul);
    });
  };
  bool InMemory = Around.Multiplies || Unlifted.Multiplies;
  DenseSet<ObjectId> InObjects;
  for (size_t Known = ~size_t(0);
       Known != Marked.size() + InObjects.size() + InMemory;) {
    Known = Marked.size() + InObjects.size() + InMemory;
    for (const NodeId Id : seq(G.size())) {
      Node &N = G[Id];
      InMemory |= N.isStore() && HoldsProduct(N);
      if (N.Kind == NodeKind::Input &&
          (N.MayBeProduct || (InMemory && N.Ty.Kind == TypeKind::Pointer) ||
           (N.Ty.isScalar() && holdsFloats(N) && (InMemory || Multiplies))))
        Mark(N);
    }
    for (const Definition &Def : Unit.Places.definitions()) {
      if (Def.Holds.Node == NoNode)
        continue;
      Node &Held = G[Def.Holds.Node];
      if (Def.Found &&
          (isPassedIn(Def, Unit) ? Around.Multiplies
                                 : InMemory || InObjects.contains(Def.Region)))
        Mark(Held);
      if (HoldsProduct(Held) && Def.Region == Memory)
        InMemory = true;
      else if (HoldsProduct(Held))
        InObjects.insert(Def.Region);
    }
  }
}

/// Whether a value that is read from memory goes into an add.
static bool addsFromMemory(const Graph &G) {
  const auto IsLoaded = [&](NodeId Id) {
    while (roleOf(G, G[Id]) == Role::Cast)
      Id = G[Id].Operands.front();
    return roleOf(G, G[Id]) == Role::Load || G[Id].Kind == NodeKind::Input;
  };
  return any_of(G.nodes(), [&](const Node &N) {
    return N.isCall() &&
           is_contained({LaneOp::FAdd, LaneOp::FSub}, N.Row->Op) &&
           any_of(N.Operands, IsLoaded);
  });
}

void FloatUses::mark(Lifted &Unit) {
  Graph &G = Unit.Flow;
  if (none_of(G.nodes(), holdsFloats))
    return;
  const std::vector<bool> Read = findReadSigns(G);
  for (const NodeId Id : seq(G.size()))
    G[Id].SignIsRead =
        calculatesWithFloats(G[Id]) &&
        (Read[Id] || StepsWithReadSigns.contains(Unit.Nodes[Id].Spelled));

  const FloatWork Around =
      Unit.Source.Macro ? AnyFloatWork : Callers.around(*Unit.Source.Function);
  const FloatWork Unlifted =
      Callers.within(*Unit.Source.Body.front(), /*WithIntrinsics=*/false);
  markProducts(Unit, Around, Unlifted);
  const bool MayReload = Unlifted.Adds || addsFromMemory(G);
  for (Result &Use : G.results()) {
    const bool IsStored =
        G[Use.Id].isStore() ||
        any_of(Unit.Nodes[Use.Id].Definitions,
               [&](DefId Def) { return Unit.Places[Def].Region == Memory; });
    Use.MayFuse |= Around.Adds || (IsStored && MayReload);
  }
}

} // namespace simdtidy::source
