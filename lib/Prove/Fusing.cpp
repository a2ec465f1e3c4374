// GCC fuses a float multiply into the adds that it feeds, if it feeds nothing
// else. That rounds differently, so a fix must leave those links as they are.
#include "Graph/Roles.h"
#include "Prove/Prove.h"
#include "llvm/ADT/STLExtras.h"
#include <set>

using namespace llvm;

namespace simdtidy {
namespace {

bool holdsFloats(Type Ty) {
  return is_contained({TypeKind::Float, TypeKind::Double, TypeKind::FloatVector,
                       TypeKind::DoubleVector},
                      Ty.Kind);
}

bool isSum(const Node &N) {
  const Family Meaning = N.Row->Meaning;
  return (N.Row->Op == LaneOp::FAdd || N.Row->Op == LaneOp::FSub) &&
         (Meaning == Family::Lanewise || Meaning == Family::LowLane);
}

/// The operand that a compiler sees in place of the call, or NoNode. It sees
/// through casts, negations, memory, and shuffles that change nothing.
NodeId seenThrough(const Graph &G, const Node &N) {
  if (!N.isCall())
    return NoNode;
  if (N.Row->Op == LaneOp::FlipSign ||
      (N.Row->Meaning == Family::Cast && N.Row->Mask == Masking::None))
    return N.Operands[0];
  for (const NodeId Operand : N.Operands)
    if (G[Operand].Value == N.Value)
      return Operand;
  return NoNode;
}

/// A byte of a product, the byte of the sum that it goes straight into (or
/// undefined for a user outside), whether sums are the product's only
/// users, and whether the product and the sum are _ss or _sd forms. Those are
/// builtins, which a GCC may or may not fuse, so neither may change its form.
/// Last comes the last of any shuffles between them that undo each other, which
/// a GCC may or may not see through.
using Link = std::tuple<Byte, Byte, bool, bool, bool, const Intrinsic *>;

bool isLowLane(const Node *N) {
  return N && N->isCall() && N->Row->Meaning == Family::LowLane;
}

/// For a shuffle that puts the lanes of a product back in place: that product.
NodeId productWithValueOf(const Graph &G, NodeId Id) {
  if (roleOf(G, G[Id]) == Role::Shuffle)
    for (const auto [Earlier, N] : enumerate(G.nodes().take_front(Id)))
      if (N.Value == G[Id].Value && mayBeProduct(G, N))
        return Earlier;
  return NoNode;
}

std::set<Link> linksOf(const Graph &G) {
  const std::vector<ByteMask> Demanded = G.demandedBytes();
  std::vector<NodeId> Seen(G.size());
  std::vector<bool> OnlySums(G.size(), true);
  for (const auto [Id, N] : enumerate(G.nodes())) {
    const NodeId Through = seenThrough(G, N);
    Seen[Id] = Through == NoNode ? Id : Seen[Through];
    if (Through == NoNode && N.isCall() && !isSum(N))
      for (const NodeId Operand : N.Operands)
        OnlySums[Seen[Operand]] = false;
  }
  for (const Result &Use : G.results())
    if (!Use.MayFuse)
      OnlySums[Seen[Use.Id]] = false;

  std::set<Link> Links;
  const auto Record = [&](NodeId Operand, const Node *Sum, ByteMask Read) {
    NodeId Product = Seen[Operand];
    const Intrinsic *Between = nullptr;
    if (const NodeId Unshuffled = productWithValueOf(G, Product);
        Unshuffled != NoNode)
      Between = G[std::exchange(Product, Unshuffled)].Row;
    // GCC fuses none that has another user. It may yet fold that user into a
    // product which it computes here, so only the others are passed over.
    if (!mayBeProduct(G, G[Product]) ||
        (!OnlySums[Product] && !G[Product].isCall() && !Between))
      return;
    for (const auto [Index, B] : enumerate(G[Product].Value))
      if (hasByte(Read, Index))
        Links.emplace(B, Sum ? Sum->Value[Index] : UndefinedByte,
                      OnlySums[Product], isLowLane(&G[Product]), isLowLane(Sum),
                      Between);
  };
  for (const auto [Id, N] : enumerate(G.nodes()))
    if (N.isCall() && isSum(N))
      for (const NodeId Operand : N.Operands)
        Record(Operand, &N, Demanded[Id]);
  for (const Result &Use : G.results())
    if (const Node &N = G[Use.Id];
        Use.MayFuse && (holdsFloats(N.Ty) || holdsFloats(G[Seen[Use.Id]].Ty) ||
                        (N.isStore() && holdsFloats(G[N.Operands.back()].Ty))))
      Record(Use.Id, nullptr, Use.Demanded);
  return Links;
}

} // namespace

bool mayBeProduct(const Graph &G, const Node &N) {
  if (!N.isCall())
    return N.MayBeProduct;
  return N.Row->Op == LaneOp::FMul ||
         (roleOf(G, N) == Role::Load && G[pointerOf(G, N)].MayBeProduct);
}

bool mayMergeProducts(const Graph &G, NodeId Root) {
  const auto Products = make_filter_range(G.nodes(), [](const Node &N) {
    return N.isCall() && N.Row->Op == LaneOp::FMul;
  });
  // What leaves the graph may come back as an input, where branches join.
  const bool Leaves =
      any_of(G.results(), [&](const Result &Use) { return Use.Id == Root; });
  const auto IsInput = [&](NodeId Id) { return G[Id].Kind == NodeKind::Input; };
  for (const Node &One : Products) {
    const auto IsEqual = [&](NodeId Id) {
      return Id != Root && G[Id].Value == G[Root].Value;
    };
    if (none_of(One.Operands, IsEqual))
      continue;
    for (const Node &Other : Products)
      if (&Other != &One &&
          ((Other.Value == One.Value && is_contained(Other.Operands, Root)) ||
           (Leaves && any_of(Other.Operands, IsInput))))
        return true;
  }
  return false;
}

bool fusesAlike(const Graph &Before, const Graph &After) {
  return none_of(Before.nodes(),
                 [&](const Node &N) { return mayBeProduct(Before, N); }) ||
         linksOf(Before) == linksOf(After);
}

} // namespace simdtidy
