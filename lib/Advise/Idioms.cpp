#include "Advise/Idioms.h"
#include "Advise/AdviseLimits.h"
#include "Graph/Generalise.h"
#include "Graph/KnownBits.h"
#include "Prove/Prove.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy {
namespace {

using enum LaneOp;

/// The size of the lanes in which the function made the input.
unsigned laneSizeOf(const Node &Input, const Advice &A) {
  const Terms &Table = A.Before.terms();
  unsigned Size = 1;
  for (const Byte B : Input.Value)
    if (Table[B].Is == Term::Result)
      Size = std::max<unsigned>(Size, Table.lane(Table[B].Of).Result.size());
  for (const Node &User : A.Before.nodes())
    if (Size == 1 && any_of(User.Operands, [&](NodeId Id) {
          return A.Before[Id].Origin == Input.Origin;
        }))
      Size = partSize(User.Row->Op, std::max<unsigned>(User.Row->Element, 1));
  return std::min<unsigned>({Size, 8, Input.Ty.Size});
}

InputFact factAbout(const Node &Input, const Advice &A) {
  Terms &Table = A.Before.terms();
  const unsigned Size = laneSizeOf(Input, A);
  Terms::Range All{INT64_MAX, INT64_MIN};
  uint64_t Clear = ~uint64_t{0};
  for (size_t At = 0; At < Input.Value.size(); At += Size) {
    const BytesRef Lane = BytesRef(Input.Value).slice(At, Size);
    const auto [Least, Greatest] = Table.rangeOf(Lane);
    All = {std::min(All.Least, Least), std::max(All.Greatest, Greatest)};
    Clear &= knownBits(Lane, Table).Zero.getZExtValue();
  }
  std::vector<std::string> Facts;
  if (All == Terms::Range{-1, 0})
    Facts.emplace_back("is all ones or zero");
  else if (All.Least > minIntN(8 * Size) ||
           All.Greatest < static_cast<int64_t>(maxIntN(8 * Size) & ~Clear))
    Facts.push_back(formatv("is between {0} and {1}", All.Least, All.Greatest));
  if (All.Least < 0 ? Clear
                    : Clear & (bit_ceil<uint64_t>(All.Greatest + 1) - 1))
    Facts.push_back("has the bits 0x" + utohexstr(Clear, true) + " clear");
  return {Input.Origin,
          Facts.empty() ? "is made as it is here" : join(Facts, " and "), Size};
}

SmallVector<const Node *, 8> arithmeticOf(const Graph &G) {
  SmallVector<const Node *, 8> Steps = stepsOf(G);
  erase_if(Steps,
           [&](const Node *N) { return roleOf(G, *N) != Role::Arithmetic; });
  return Steps;
}

/// GCC's headers write these as C's own operators, which it then simplifies.
bool isPlainOperator(const Node *N) {
  return N->Row->Meaning == Family::Lanewise && N->Row->Mask == Masking::None &&
         (isBitwise(N->Row->Op) || is_contained({Add, Sub, Mul}, N->Row->Op));
}

} // namespace

bool holdsInGeneral(const Advice &A, NodeId Forgotten) {
  Graph Both = A.Before;
  for (const Node &N : A.After.nodes())
    if (N.Kind == NodeKind::Input)
      Both.addInputLike(N, N.Origin);
  Generaliser Fresh(Both, Forgotten);
  const Graph Before = Fresh.restate(A.Before);
  return proveEqual(Before, Fresh.restate(A.After));
}

std::vector<InputFact> premisesOf(const Advice &A) {
  const Terms &Table = A.Before.terms();
  const bool IsGeneral = holdsInGeneral(A);
  std::vector<InputFact> Facts;
  for (const Node &N : A.After.nodes()) {
    const bool IsFree =
        all_of(N.Value, [&](Byte B) { return Table[B].Is == Term::Input; });
    const bool WasRead = any_of(A.Before.nodes(), [&](const Node &Old) {
      return Old.Origin == N.Origin;
    });
    if (N.Kind == NodeKind::Input && !IsFree && WasRead && IsGeneral &&
        !holdsInGeneral(A, N.Origin))
      Facts.push_back(factAbout(N, A));
  }
  return Facts;
}

bool isIdiomWorthADiff(const Advice &A) {
  const auto Old = stepsOf(A.Before), New = stepsOf(A.After);
  const long Saved = std::ssize(Old) - std::ssize(New);
  // Compilers merge a few of these by themselves.
  if (all_of(Old, isPlainOperator) && Saved < UopsWorthADiff &&
      all_of(
          New,
          [](const Node *N) {
            return isPlainOperator(N) || N->Row->Op == Ternary;
          }))
    return false;
  // Each operation beyond the first is one more for the reader to work out.
  return Saved >= std::ssize(arithmeticOf(A.After)) - 1;
}

SmallVector<NodeId, 2> carriedInputsOf(const Advice &A, const Flow &F) {
  SmallVector<NodeId, 2> Carried;
  const auto Reaches = [&](NodeId From, NodeId To) {
    std::set<NodeId> Reached = {From};
    for (auto Next = Reached.begin(); Next != Reached.end() && *Next < To;
         ++Next)
      Reached.insert(F[*Next].Users.begin(), F[*Next].Users.end());
    return Reached.contains(To);
  };
  for (const CarryingLoop &Loop : F.constraints().Loops)
    for (const auto &[Head, Joined] : Loop.Variables)
      for (const Node &N : A.After.nodes())
        if (N.Kind == NodeKind::Input && Reaches(Head, N.Origin) &&
            Reaches(A.Roots.front(), Joined))
          Carried.push_back(N.Origin);
  return Carried;
}

const Node *keyStepOf(const Advice &A) {
  const Node *Key = nullptr;
  for (const Node *New : arithmeticOf(A.After)) {
    const bool IsNew = none_of(
        A.Before.nodes(), [&](const Node &Old) { return Old.Row == New->Row; });
    const auto Says = [](const Node *N) {
      return N && !N->Row->isLanguage() && !isPlainOperator(N) &&
             (N->Row->Op < ShiftLeft || N->Row->Op > ShiftRightS ||
              N->Row->Mask != Masking::None);
    };
    if (IsNew && (Says(New) || !Says(Key)))
      Key = New;
  }
  return Key;
}

} // namespace simdtidy
