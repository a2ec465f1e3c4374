#include "Synthesis/Batch.h"
#include "Graph/Concrete.h"
#include "Synthesis/Operations.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {

Column Batch::operator[](Byte B) {
  Column Values;
  if (B <= UndefinedByte) {
    Values.fill(B);
    return Values;
  }
  if (const auto Found = Known.find(B); Found != Known.end())
    return Found->second;
  const Term &T = (*Table)[B];
  if (T.Is == Term::Result) {
    settle(Table->lane(T.Of));
    return Known.at(B);
  }
  Values = T.Is == Term::Sign ? (*this)[T.Of] : Input(B);
  if (T.Is == Term::Sign)
    for (uint8_t &Value : Values)
      Value = Value & 0x80 ? 0xff : 0;
  return Known[B] = Values;
}

void Batch::settle(const Lane &L) {
  const unsigned Size = L.Operands[0].size();
  std::array<WideNumbers, BatchSize> In{};
  for (const auto [Index, Operand] : enumerate(L.Operands))
    for (const Byte B : reverse(Operand))
      for (auto [Numbers, Value] : zip(In, (*this)[B]))
        Numbers.Operands[Index] = (Numbers.Operands[Index] << 8) | Value;
  const LaneShape Shape{8 * Size, static_cast<unsigned>(8 * L.Result.size()),
                        L.Param};
  std::array<uint64_t, BatchSize> Out{};
  for (auto [Result, Numbers] : zip(Out, In))
    Result = computeLane(L.Op, Numbers, Shape);
  for (const auto [Index, B] : enumerate(L.Result))
    if (!isConstant(B))
      for (auto [Value, Chunk] : zip(Known[B], Out))
        Value = Chunk >> (8 * (Index % 8));
}

namespace {

uint64_t mix(uint64_t A, uint64_t B) {
  uint64_t X = ((A + 1) * 0x9e3779b97f4a7c15) + B;
  X = (X ^ (X >> 30)) * 0xbf58476d1ce4e5b9;
  X = (X ^ (X >> 27)) * 0x94d049bb133111eb;
  return X ^ (X >> 31);
}

struct EdgyInputs {
  Column operator()(Byte Free) const {
    const unsigned At = Fresh.positionOf(Free);
    Column Values;
    for (const auto [Sample, Value] : enumerate(Values))
      Value = valueOf(Free - At, At, (Seed * BatchSize) + Sample);
    return Values;
  }

  /// The bytes of one input have the same Owner, as they are numbered in order.
  uint8_t valueOf(unsigned Owner, unsigned At, unsigned Sample) const {
    const uint64_t Shared = mix(Sample, At / 8);
    const unsigned Size = 1U << ((Shared >> 8) % 4), Part = At % Size;
    const uint64_t OfLane = mix(Shared, At - Part), Own = mix(OfLane, Owner);
    const uint64_t Top = uint64_t{1} << ((8 * Size) - 1);
    uint64_t Number = mix(Own, 0);
    if (Sample % BatchSize >= BatchSize - WholeVectorSamples)
      return ofWholeVector(Owner, At, Sample);
    switch (Sample == 0 ? 0 : Shared % 8) {
    case 1:
    case 2:
    case 3:
      Number = std::array<uint64_t,
                          10>{0,       1,   -1ULL, Top,    Top - 1,
                              Top + 1, Top, -2ULL, Number, Number}[Own % 10];
      break;
    case 4:
      Number = Own % 4 ? OfLane + (Own % 16 == 1) : Number;
      break;
    case 5:
      Number = static_cast<int64_t>(Number) >>
               (56 + (Own % 6) - (Size > 1 ? Own % 3 : 0));
      break;
    case 6:
      if (!Constants.empty() && Own % 4)
        Number = (Constants[(Own >> 8) % Constants.size()] >>
                  (8 * (At % 8 - Part))) +
                 (Own % 4) - 2;
      break;
    default:
      break;
    }
    return Number >> (8 * Part);
  }

  /// All inputs are zero, all ones or the same, but for a bit here and there.
  static uint8_t ofWholeVector(unsigned Owner, unsigned At, unsigned Sample) {
    const uint64_t Own = mix(Sample, Owner);
    const bool IsOdd = Sample % 2 && At == (Own >> 8) % (16U << (Own % 3));
    const uint64_t Usual[] = {0, 0 - (Own & 1), mix(Sample, At), 0};
    return Usual[Sample / 2 % 4] ^ (IsOdd << ((Own >> 16) % 8));
  }

  static constexpr unsigned WholeVectorSamples = 8;
  const Generaliser &Fresh;
  unsigned Seed;
  SmallVector<uint64_t, 8> Constants;
};

} // namespace

Batch::InputSource edgyInputs(const Graph &Region, const Generaliser &Fresh,
                              unsigned Seed) {
  EdgyInputs Source{Fresh, Seed};
  for (const Node &N : Region.nodes())
    if (N.Kind == NodeKind::Constant && N.Ty.isVector())
      Source.Constants.push_back(toInteger(BytesRef(N.Value).take_front(8)));
  return Source;
}

} // namespace simdtidy
