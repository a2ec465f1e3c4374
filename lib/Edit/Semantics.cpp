#include "Edit/Semantics.h"
#include "Graph/Roles.h"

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

} // namespace simdtidy::source
