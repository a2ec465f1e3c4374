#include "Cases.h"
#include "Graph/Meaning.h"
#include "Measure/CWriter.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>
#include <set>

using namespace llvm;

namespace simdtidy::test {

static unsigned numberOfCases(const Intrinsic &Row) {
  if (Row.Mask != Masking::None)
    return 2;
  // A comparison gets every predicate.
  return Row.Op == LaneOp::FCompare ? 32 : 8;
}

std::vector<Case> casesFor(function_ref<bool(const Intrinsic &)> Wanted,
                           ArrayRef<Intrinsic> Rows) {
  Random Source(3);
  std::vector<Case> Cases;
  for (const Intrinsic &Row : make_filter_range(Rows, Wanted)) {
    const bool Varies = any_of(seq(Row.Operands.size()), [&](unsigned Index) {
      return isControl(Row, Index);
    });
    const unsigned Count = Varies ? numberOfCases(Row) : 1;
    std::set<std::string> Seen;
    for (unsigned Draw = 0; Draw < 10 * Count && Seen.size() < Count; ++Draw)
      if (Graph G = callOf(Row, Source); Seen.insert(G.str()).second)
        Cases.push_back({&Row, std::move(G), "f" + utostr(Cases.size())});
  }
  return Cases;
}

std::string functionsFor(ArrayRef<Case> Cases, bool Simde) {
  std::string Text;
  for (const Case &C : Cases) {
    const CWriter Writer(C.G, Simde);
    Text += "void " + C.Name + "(char (*io)[64]) {\n";
    for (const auto [Index, Id] : enumerate(Writer.inputs()))
      Text +=
          formatv(C.G[Id].Ty.Kind == TypeKind::Pointer
                      ? "  {0}{1} = io[{2}];\n"
                      : "  {0} {1} = *({0} *)io[{2}];\n",
                  Writer.typeName(C.G[Id].Ty), Writer.valueOf(Id), Index + 1);
    Text += Writer.statements("  ");
    if (!C.Row->isStore())
      Text +=
          formatv("  *({0} *)io[0] = {1};\n", Writer.typeName(C.Row->Result),
                  Writer.valueOf(C.G.results()[0].Id));
    Text += "}\n";
  }
  return Text;
}

static bool isNaN(ArrayRef<uint8_t> Lane) {
  const uint64_t Bits = toInteger(Bytes(Lane.begin(), Lane.end()));
  return Lane.size() == 4 ? std::isnan(std::bit_cast<float>(uint32_t(Bits)))
                          : std::isnan(std::bit_cast<double>(Bits));
}

bool agrees(const Intrinsic &Row, BytesRef Value,
            function_ref<uint8_t(Byte)> ValueOf, ArrayRef<uint8_t> Actual) {
  SmallVector<uint8_t, 64> Wanted(Actual);
  for (const auto [Index, B] : enumerate(Value))
    if (B != UndefinedByte)
      Wanted[Index] = ValueOf(B);
  const bool Rounds =
      is_contained({Family::AddSub, Family::FusedAddSub, Family::FloatDot},
                   Row.Meaning) ||
      (isFloat(Row.Op) && !has(Row.Op, trait::Compares | trait::Converts));
  const unsigned Size = Rounds ? Row.Element : 1;
  for (unsigned At = 0; At + Size <= Wanted.size(); At += Size) {
    const auto A = ArrayRef(Wanted).slice(At, Size);
    const auto B = Actual.slice(At, Size);
    if (A != B && !(Rounds && isNaN(A) && isNaN(B)))
      return false;
  }
  return true;
}

} // namespace simdtidy::test
