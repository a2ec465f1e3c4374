#include "Edit/Decide/Semantics.h"
#include "Graph/Roles.h"
#include "clang/Basic/SourceManager.h"

using namespace llvm;

namespace simdtidy::source {

/// The scalar type as which the call accesses memory; void if it may alias any
/// type and has any alignment.
static Type scalarAccessOf(const Graph &G, const Node &Call,
                           const Target &For) {
  if (!Call.isCall())
    return {};
  const Intrinsic &Row = *Call.Row;
  if (Row.Meaning == Family::LoadElement)
    return Call.Ty;
  if (Row.Meaning == Family::StoreElement)
    return G[Call.Operands[1]].Ty;
  const Type Element = Row.Pointee == "float"    ? Type{TypeKind::Float, 4}
                       : Row.Pointee == "double" ? Type{TypeKind::Double, 8}
                                                 : Type();
  // GCC's headers write *p for SSE's single elements, and SIMDe's for AVX's
  // too.
  const bool IsPlain =
      is_contained(Row.Operands, Type{TypeKind::Pointer, Element.Size}) &&
      (For.Simde || !Row.Needs.has(Extension::AVX));
  return IsPlain ? Element : Type();
}

/// The pointers that the advice newly accesses as a scalar type, with the type.
static SmallVector<std::pair<NodeId, Type>>
newScalarAccesses(const Advice &A, const Target &For) {
  SmallVector<std::pair<NodeId, Type>> Accesses;
  for (const Node &N : A.After.nodes())
    if (const Type As = scalarAccessOf(A.After, N, For); As != Type())
      Accesses.emplace_back(A.After[pointerOf(A.After, N)].Origin, As);
  for (const Node &N : A.Before.nodes())
    if (const Type As = scalarAccessOf(A.Before, N, For); As != Type())
      erase(Accesses, std::pair(A.Before[pointerOf(A.Before, N)].Origin, As));
  return Accesses;
}

bool trustsPointer(const Advice &A, const Target &For) {
  return !newScalarAccesses(A, For).empty();
}

bool accessesOwnTypes(const Advice &A, const Target &For, const Lifted &Unit,
                      Punning &Pointers) {
  return all_of(newScalarAccesses(A, For), [&](const auto &Access) {
    const auto [Pointer, As] = Access;
    return Pointer != NoNode && Unit.Flow[Pointer].Pointee == As &&
           none_of(Unit.Nodes[Pointer].Occurrences, [&](uint32_t O) {
             return Pointers.mayBePunned(*Unit.Occurrences[O].Written);
           });
  });
}

bool keepsFloatMode(const Advice &A, const Removal &C, const Schedule &Plan,
                    const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  const auto Rounds = [](const Node &N) {
    return N.isCall() && isFloat(N.Row->Op);
  };
  if (none_of(A.After.nodes(), Rounds))
    return true;
  Span All{None, 0};
  const auto Cover = [&](Time When) {
    All = {std::min(All.Begin, When), std::max(All.End, When)};
  };
  for (const NodeId Id : A.Removed)
    if (Rounds(Unit.Flow[Id]))
      Cover(Unit.Nodes[Id].Made);
  for (const Root &R : C.Roots)
    Cover(Unit.Occurrences[R.Occurrence].During.End);
  for (const auto [N, Statement] : zip(A.After.nodes(), Plan))
    if (N.isCall() && Statement != None)
      Cover(Unit.Statements[Statement].During.Begin);
  return !Line.changesMode(All);
}

namespace {

/// A read or a write, as far as the order of operands matters to it.
struct Access {
  /// For a write, this holds the operands that must run before it.
  Span During;
  RegionId Region = Memory;
  bool Writes = false;
  /// The operand with effects that it lies in, which moves as a whole.
  uint32_t Anchor = None;
  bool IsReplaced = false;
};

} // namespace

/// Those that the fixed code still makes, of what was there before the span.
static SmallVector<Access> accessesDuring(Span Within, const Removal &C,
                                          const Lifted &Unit) {
  SmallVector<Access> All;
  const auto Add = [&](Time Began, Time When, DefId Of, bool Writes) {
    Access New{{Began, When + 1},
               Of == None ? Memory : Unit.Places[Of].Region,
               Writes,
               None,
               C.Taken.contains(When)};
    for (const uint32_t Id : make_second_range(C.Anchors))
      if (Unit.Occurrences[Id].During.contains(When))
        New.Anchor = Id;
    if (!Writes || !New.IsReplaced || New.Anchor != None)
      All.push_back(New);
  };
  for (const Effect &E : during(Unit.Effects, Within))
    if (E.Born < Within.Begin)
      Add(E.Began, E.When, E.Defines, true);
  for (const Read &R : during(Unit.Reads, Within))
    if (R.Born < Within.Begin)
      Add(R.When, R.When, R.Of, false);
  return All;
}

bool keepsOrderOfEffects(const Advice &A, const Removal &C,
                         const Schedule &Plan, const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  const auto KeepsOrder = [&](uint32_t Statement, Span Within) {
    // Code that is replaced where it stands keeps its order of evaluation. Code
    // that moves to a statement of its own does not.
    const bool MovesOut =
        any_of(zip(A.After.nodes(), Plan), [&](const auto &Each) {
          return std::get<0>(Each).Kind != NodeKind::Constant &&
                 std::get<1>(Each) == Statement;
        });
    const SmallVector<Access> All = accessesDuring(Within, C, Unit);
    const auto MaySwap = [&](const Access &Write, const Access &Other) {
      return Write.Region == Other.Region &&
             !Write.During.overlaps(Other.During) &&
             (Write.IsReplaced == Other.IsReplaced
                  ? Write.IsReplaced && Write.Anchor != Other.Anchor
                  : MovesOut);
    };
    return none_of(All, [&](const Access &Write) {
      return Write.Writes && any_of(All, std::bind_front(MaySwap, Write));
    });
  };
  return all_of(C.Roots,
                [&](const Root &R) {
                  const Occurrence &O = Unit.Occurrences[R.Occurrence];
                  const uint32_t Part = Line.clauseAt(O.During.Begin);
                  const Span Around = Part == None
                                          ? Unit.Statements[O.Statement].During
                                          : Unit.Clauses[Part].During;
                  return KeepsOrder(O.Statement, {Around.Begin, O.FullEnd});
                }) &&
         all_of(C.Clauses, [&](uint32_t Id) {
           return KeepsOrder(Unit.Clauses[Id].Statement,
                             Unit.Clauses[Id].During);
         });
}

bool keepsFusedOperators(const Advice &A, const Lifted &Unit, Sources &Src) {
  const auto IsFused = [](const Graph &G, NodeId Sum, NodeId Product) {
    return G[Product].isCall() && G[Product].Row->Op == LaneOp::FMul &&
           is_contained({LaneOp::FAdd, LaneOp::FSub}, G[Sum].Row->Op);
  };
  const auto IsOperator = [&](NodeId Id) {
    return StringRef("*+-").contains(
        *Src.manager().getCharacterData(Unit.Nodes[Id].Spelled));
  };
  for (const auto [Id, N] : enumerate(Unit.Flow.nodes()))
    for (const NodeId Operand : N.Operands)
      if (IsFused(Unit.Flow, Id, Operand) && IsOperator(Id) &&
          IsOperator(Operand) &&
          (is_contained(A.Removed, Id) || is_contained(A.Removed, Operand)))
        return false;
  for (const auto [Id, N] : enumerate(A.After.nodes()))
    for (const NodeId Operand : N.Operands)
      if (IsFused(A.After, Id, Operand) && N.Row->isLanguage() &&
          A.After[Operand].Row->isLanguage())
        return false;
  return true;
}

} // namespace simdtidy::source
