#include "Graph/Roles.h"
#include "Graph/Meaning.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {

/// Whether a known value is made of constants alone, rather than of variables
/// whose bytes have all been shifted or masked away.
static bool isLiteral(const Graph &G, const Node &N, unsigned Depth = 6) {
  // x ^ x and x == x are the usual ways to write zeros and ones.
  const bool IsIdiom = N.Operands.size() == 2 &&
                       N.Operands[0] == N.Operands[1] &&
                       N.Row->Op != LaneOp::None;
  return N.isKnown() &&
         (Depth == 0 || IsIdiom || all_of(N.Operands, [&](NodeId Id) {
            return isLiteral(G, G[Id], Depth - 1);
          }));
}

bool hasVariableControl(const Graph &G, const Node &Call) {
  const Intrinsic &Row = *Call.Row;
  return (Row.Mask != Masking::None || Row.Meaning == Family::ShuffleBytes ||
          Row.Meaning == Family::BlendByMask) &&
         any_of(enumerate(Call.Operands), [&](const auto &Operand) {
           return isControl(Row, Operand.index()) &&
                  !G[Operand.value()].isKnown();
         });
}

Role roleOf(const Graph &G, const Node &N) {
  if (!N.isCall() || N.Operands.empty() || isLiteral(G, N))
    return Role::Leaf;
  if (N.isStore())
    return Role::Store;
  if (N.Row->Meaning == Family::Cast && N.Row->Mask == Masking::None)
    return Role::Cast;
  if (any_of(N.Row->Operands,
             [](Type Ty) { return Ty.Kind == TypeKind::Pointer; }))
    return Role::Load;
  const auto IsGiven = [&](Byte B) {
    return any_of(N.Operands, [&](NodeId Operand) {
      return is_contained(G[Operand].Value, B);
    });
  };
  const auto IsMoved = [&](Byte B) {
    const Term &T = G.terms()[B];
    return B <= UndefinedByte || IsGiven(B) ||
           (T.Is == Term::Sign && IsGiven(T.Of));
  };
  const bool Moves =
      (N.Row->Op == LaneOp::None &&
       !is_contained({Family::AddSub, Family::FusedAddSub, Family::SignMask},
                     N.Row->Meaning)) ||
      all_of(N.Value, IsMoved);
  return Moves && !N.Row->IsForeign && !hasVariableControl(G, N)
             ? Role::Shuffle
             : Role::Arithmetic;
}

std::vector<Role> rolesOf(const Graph &G) {
  std::vector<Role> Roles;
  Roles.reserve(G.size());
  for (const Node &N : G.nodes())
    Roles.push_back(roleOf(G, N));
  return Roles;
}

SmallVector<const Node *, 8> stepsOf(const Graph &G) {
  SmallVector<const Node *, 8> Steps;
  for (const Node &N : G.nodes()) {
    if (const Role Is = roleOf(G, N); Is == Role::Leaf || Is == Role::Cast)
      continue;
    const bool ReadsFirstFloat = N.Row->Meaning == Family::Extract &&
                                 !N.Row->isLanguage() &&
                                 N.Row->Instructions.empty();
    if (!ReadsFirstFloat)
      Steps.push_back(&N);
  }
  return Steps;
}

bool unpacksWithZero(const Graph &G, const Node &Call) {
  return is_contained({Family::UnpackLow, Family::UnpackHigh},
                      Call.Row->Meaning) &&
         any_of(Call.Operands, [&](NodeId Id) {
           return all_of(G[Id].Value,
                         [](Byte B) { return B == 0 || B == UndefinedByte; });
         });
}

NodeId pointerOf(const Graph &G, const Node &Access) {
  return *find_if(Access.Operands, [&](NodeId Id) {
    return G[Id].Ty.Kind == TypeKind::Pointer;
  });
}

bool isMetBy(BytesRef Wanted, BytesRef Given) {
  return equal(Wanted, Given.take_front(Wanted.size()),
               [](Byte A, Byte B) { return A == UndefinedByte || A == B; });
}

std::optional<unsigned> offsetWithin(const Node &Part, const Node &Whole) {
  const auto Found = std::ranges::search(Whole.Value, Part.Value);
  if (Found.empty())
    return std::nullopt;
  return Found.begin() - Whole.Value.begin();
}

Bytes masked(BytesRef Value, ByteMask Keep) {
  Bytes Kept(Value);
  for (auto [Index, B] : enumerate(Kept))
    if (!hasByte(Keep, Index))
      B = UndefinedByte;
  return Kept;
}

Bytes flipToUnsignedMinimum(LaneOp Op, unsigned Size) {
  Bytes Flip(Size, Op == LaneOp::MaxS || Op == LaneOp::MaxU ? 0xff : 0);
  if (Op == LaneOp::MinS || Op == LaneOp::MaxS)
    Flip.back() ^= 0x80;
  return Flip;
}

Graph pruned(const Graph &G) {
  std::vector<bool> Live(G.size());
  for (const Result &Use : G.results())
    Live[Use.Id] = true;
  for (NodeId Id = G.size(); Id-- > 0;)
    for (const NodeId Operand : G[Id].Operands)
      Live[Operand] = Live[Operand] || Live[Id];

  Graph Kept = G.sibling();
  std::vector<NodeId> Copies(G.size(), NoNode);
  for (NodeId Id = 0; Id < G.size(); ++Id)
    if (Live[Id])
      Copies[Id] =
          Kept.addCopy(G[Id], [&](NodeId Operand) { return Copies[Operand]; });
  for (Result Use : G.results()) {
    Use.Id = Copies[Use.Id];
    Kept.addResult(Use);
  }
  return Kept;
}

NodeId copyCalls(const Graph &From, NodeId Id, Graph &To,
                 std::map<NodeId, NodeId> &Copies,
                 function_ref<bool(NodeId)> Repeats) {
  if (const auto Known = Copies.find(Id); Known != Copies.end())
    return Known->second;
  const Node &N = From[Id];
  if (!N.isCall() || N.isKnown() || !Repeats(Id))
    return Copies[Id] = To.addInputLike(N, Id);
  SmallVector<NodeId, 3> Operands;
  for (const NodeId Operand : N.Operands)
    Operands.push_back(copyCalls(From, Operand, To, Copies, Repeats));
  return Copies[Id] = *To.addCall(*N.Row, Operands);
}

bool isPlainOperator(const Node *N) {
  using enum LaneOp;
  return N->Row->Meaning == Family::Lanewise && N->Row->Mask == Masking::None &&
         (isBitwise(N->Row->Op) || is_contained({Add, Sub, Mul}, N->Row->Op));
}

bool hasOperationOf(const Node &Step, const Graph &G) {
  return any_of(G.nodes(), [&](const Node &N) {
    return N.isCall() && N.Row->Op == Step.Row->Op &&
           N.Row->Mask == Step.Row->Mask &&
           N.Row->Meaning == Step.Row->Meaning &&
           N.Row->Element == Step.Row->Element;
  });
}

} // namespace simdtidy
