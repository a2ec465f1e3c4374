// GCC fuses a float multiply into the adds that it feeds, if it feeds nothing
// else. That rounds differently, so a fix must leave those links as they are.
#include "Graph/Roles.h"
#include "Prove/Prove.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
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

/// One way in which a product reaches a sum. A fix must keep the set of links,
/// or GCC may fuse other products than before. The fields are: a byte of the
/// product; the byte of the sum that it goes into (undefined for a user
/// outside); whether sums are the product's only users; whether the product,
/// and whether the sum, is an _ss or _sd form, which only some versions of GCC
/// fuse; and the last of any shuffles between them that cancel, which only some
/// versions see through.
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
    // GCC does not fuse a product that has a user other than a sum. But it may
    // fold that user away if the product is computed here, so only products
    // from outside are skipped.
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
  if (Products.empty())
    return false;
  // What leaves the graph may come back as an input, where branches join.
  const bool Leaves =
      any_of(G.results(), [&](const Result &Use) { return Use.Id == Root; });
  const auto IsInput = [&](NodeId Id) { return G[Id].Kind == NodeKind::Input; };
  const auto IsEqual = [&](NodeId Id) {
    return Id != Root && G[Id].Value == G[Root].Value;
  };
  // An input may be a value that the graph has lost track of, and GCC has not.
  const bool IsAnInput =
      any_of(seq(Root), [&](NodeId Id) { return IsInput(Id) && IsEqual(Id); });
  const auto MayBeEqual = [&](NodeId Id) {
    return IsEqual(Id) || (IsAnInput && Id != Root && G[Id].Ty == G[Root].Ty);
  };
  for (const Node &One : Products) {
    if (none_of(One.Operands, MayBeEqual))
      continue;
    for (const Node &Other : Products)
      if (&Other != &One && (((IsAnInput || Other.Value == One.Value) &&
                              is_contained(Other.Operands, Root)) ||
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
