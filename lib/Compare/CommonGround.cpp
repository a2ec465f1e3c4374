#include "Compare/CommonGround.h"
#include "Exact/Valuation.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/xxhash.h"
#include <cmath>

using namespace llvm;

namespace simdtidy::exact {

/// How far ahead of its turn a value may be met, and the samples that it must
/// agree on.
constexpr unsigned MostCandidates = 16, SamplesOfAMeeting = 12;

uint64_t keyOf(ArrayRef<uint64_t> Parts) {
  return xxh3_64bits(ArrayRef(reinterpret_cast<const uint8_t *>(Parts.data()),
                              8 * Parts.size()));
}

/// The low byte of a label is the unknown's place among its neighbours.
Number CommonGround::unknown(uint64_t Key, Wide Least, Wide Greatest,
                             Dependence Kind, unsigned Place) {
  ExprId &Id = Unknowns[keyOf({Key, Place, static_cast<uint64_t>(Greatest)})];
  if (!Id)
    Id = Table.input(Least, Greatest, Kind, (Key << 8) + (Place % 256)).id();
  return {Table, Id};
}

ByteRef CommonGround::unknownByte(uint64_t Key, int64_t Offset) {
  return byteOf(unknown(keyOf({Key, static_cast<uint64_t>(Offset >> 8)}), 0,
                        UINT8_MAX, OnData, Offset & 255),
                0);
}

void CommonGround::setUnknown(const Register &Into, uint64_t Key) {
  if (Into.Bits < 8 || (Into.count() == 1 && Into.Bits <= 64))
    return Into.setEach([&](unsigned Lane) {
      return unknown(Key, leastOf(Into.Bits, true), greatestOf(Into.Bits, true),
                     OnData, Lane);
    });
  for (const auto [At, Byte] : enumerate(Into.Bytes))
    Byte = unknownByte(Key, At);
}

Number CommonGround::decision(uint64_t Key) {
  return unknown(Key, -1, 0, OnScalar, 0);
}

Number CommonGround::junkByte() { return unknown(0, 0, UINT8_MAX, OnJunk, 0); }

bool CommonGround::lookAlike(ArrayRef<ByteRef> Old, ArrayRef<ByteRef> New) {
  ByteRefs Both(Old);
  Both.append(New.begin(), New.end());
  SmallVector<Number> Bytes;
  for (unsigned At = 0; At < Both.size(); ++At)
    Bytes.push_back(Register(*this, Both, 8).u(At));
  Valuation Values(Table, Bytes);
  return all_of(seq(SamplesOfAMeeting), [&](unsigned Sample) {
    Values.run([&](const Expression &Input) {
      return sampleOfUnknown(Input, Sample);
    });
    return all_of(seq(Old.size()), [&](size_t At) {
      return Values.of(Bytes[At]) == Values.of(Bytes[Old.size() + At]);
    });
  });
}

uint64_t CommonGround::nameOf(uint64_t Kind, ArrayRef<ByteRef> Values) {
  Kind = keyOf({Kind, Values.size()});
  SmallVector<uint64_t> Parts(Values);
  Parts.push_back(Kind);
  const uint64_t Own = keyOf(Parts);
  const auto [Known, IsNew] = Names.try_emplace(Own, Own);
  auto &Waiting = Unmet[Kind];
  if (!FirstOfNew) {
    if (IsNew)
      Waiting.emplace_back(Own, Values);
    return Own;
  }
  while (!Waiting.empty() && Met.contains(Waiting.front().first))
    Waiting.pop_front();
  unsigned Tried = 0;
  for (const auto &[Name, Old] : Waiting) {
    if (!IsNew || Tried == MostCandidates)
      break;
    if (Met.contains(Name))
      continue;
    ++Tried;
    if (lookAlike(Old, Values)) {
      requireEqual(Old, ByteRefs(Values), Always,
                   "a test, an address or an operand");
      Known->second = Name;
      break;
    }
  }
  Met.insert(Known->second);
  return Known->second;
}

void CommonGround::requireEqual(ByteRefs Old, ByteRefs New, Guard Under,
                                StringRef What) {
  const ByteRef Junk = byteOf(junkByte(), 0);
  for (auto [Left, Right] : zip(Old, New))
    if (Left == UndefinedRef || Left == Junk)
      Left = Right = 0;
  if (Old == New)
    return;
  const Number Counts = Guards.truthOf(Under);
  // Bytes are compared in the lanes that they were made in.
  ByteRefs Unused(Old.size());
  Register(*this, Unused, 8)
      .setBitwise({*this, Old, 8}, {*this, New, 8},
                  [&](const Number &Left, const Number &Right, unsigned Bits) {
                    const bool IsFloat =
                        Left.step().Bits == Bits || Right.step().Bits == Bits;
                    if (Left != Right) {
                      Required.push_back({choose(Counts, Left, 0),
                                          choose(Counts, Right, 0), Bits,
                                          IsFloat});
                      Subjects.emplace_back(What);
                    }
                    return 0;
                  });
}

void CommonGround::requireNever(const Number &Truth, StringRef What) {
  if (Truth == 0)
    return;
  Required.push_back({0, Truth, 1});
  Subjects.emplace_back(What);
}

/// One byte of a number of two, four or eight.
static uint8_t sampleByte(uint64_t Label, unsigned Sample) {
  const uint64_t OfSample = keyOf(Sample);
  const unsigned Size = 1 << (OfSample % 4);
  const uint64_t Random = keyOf({Sample, Label / Size}),
                 Top = uint64_t{1} << ((8 * Size) - 1);
  const uint64_t Edges[] = {0,       1,       ~uint64_t{0}, Top,
                            Top - 1, Top + 1, 255,          256};
  const double Real = std::ldexp(static_cast<int32_t>(Random),
                                 -24 - static_cast<int>(Random >> 61));
  const uint64_t Kinds[] = {Random,
                            Edges[Random % 8],
                            Random % 3 ? Random >> 8 : Edges[(Random >> 8) % 8],
                            Size == 8 ? bit_cast<uint64_t>(Real)
                            : Size == 4
                                ? bit_cast<uint32_t>(static_cast<float>(Real))
                                : Random,
                            (Random % 9) - 4,
                            Edges[(OfSample >> 8) % 8]};
  return Kinds[Sample % std::size(Kinds)] >> (8 * (Label % Size));
}

Wide sampleOfUnknown(const Expression &Input, unsigned Sample) {
  const uint64_t Random = keyOf({Sample, Input.Label});
  const Wide Least = Input.Known.Least, Greatest = Input.Known.Greatest;
  if (Least == 0)
    return std::min<Wide>(sampleByte(Input.Label, Sample), Greatest);
  // Some samples favour one arm, so that they reach deep into nested tests.
  if (Least == -1)
    return -Wide{Random % 8 < std::array{4U, 7U, 4U, 1U, 6U}[Sample % 5]};
  const unsigned Bits = Input.Known.width();
  uint64_t Value = 0;
  for (unsigned At = 0; At < 8; ++At)
    Value |= uint64_t{sampleByte((Random << 3) + At, Sample)} << (8 * At);
  // Half of the scalars could be counts.
  return std::clamp(
      wrapped(Random % 2 ? (Random >> 8) % (Random % 4 == 1 ? 9 : 70) : Value,
              Bits, true)
          .value(),
      Least, Greatest);
}

} // namespace simdtidy::exact
