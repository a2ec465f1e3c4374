// Random expressions over a few small inputs, with their true values.
#ifndef SIMD_TIDY_UNIT_EXACT_RANDOMNUMBERS_H
#define SIMD_TIDY_UNIT_EXACT_RANDOMNUMBERS_H

#include "Exact/Valuation.h"
#include <random>

namespace simdtidy::exact {

/// Each step is built twice: as an expression, and plainly on every input.
class RandomNumbers {
public:
  static constexpr std::array<std::pair<int, int>, 3> Ranges = {
      {{0, 15}, {-8, 7}, {-1, 2}}};
  static constexpr unsigned Cases = 16 * 16 * 4;

  struct Known {
    Number Is;
    std::vector<Wide> Values;
  };

  explicit RandomNumbers(unsigned Seed) : Random(Seed) {
    for (unsigned Index = 0; Index < Ranges.size(); ++Index) {
      Known &Input = All.emplace_back(Known{Table.input(
          Ranges[Index].first, Ranges[Index].second, OnData, Index)});
      for (unsigned Case = 0; Case < Cases; ++Case)
        Input.Values.push_back(valueOf(Index, Case));
    }
  }

  static Wide valueOf(uint64_t Input, unsigned Case) {
    const auto [Least, Greatest] = Ranges[Input];
    return Least +
           static_cast<int>((Case >> (4 * Input)) % (Greatest - Least + 1));
  }

  /// Adds one on recent values.
  void grow() {
    using enum Operator;
    static constexpr Operator Ops[] = {
        Add,          Add,        Subtract,  Subtract,   Multiply,
        Multiply,     Divide,     Remainder, And,        And,
        Or,           Xor,        ShiftLeft, ShiftRight, ShiftRight,
        Less,         Less,       Equal,     Min,        Max,
        WrapUnsigned, WrapSigned, Select,    Select,     Abs};
    const Operator Op = Ops[below(std::size(Ops))];
    const Known A = operand(below(6) == 0),
                C = Op == Select ? operand(below(3) == 0) : constant(0);
    Known B = Op == Abs ? constant(0) : operand(below(5) < 2);
    if (Op == WrapUnsigned || Op == WrapSigned)
      B = constant(1 + below(6));
    else if ((Op == ShiftLeft || Op == ShiftRight) && !B.Is.isWithin(0, 8))
      B = constant(below(5));
    Known New{applied(Op, A.Is, B.Is, C.Is)};
    for (unsigned Case = 0; Case < Cases; ++Case)
      New.Values.push_back(
          calculate(Op, A.Values[Case], B.Values[Case], C.Values[Case]));
    if (New.Is.isWithin(-twoTo(40), twoTo(40)))
      All.push_back(std::move(New));
  }

  unsigned below(size_t Limit) { return (Random() >> 8) % Limit; }

  ExprTable Table;
  std::vector<Known> All;

private:
  static Known constant(Wide Value) {
    return {Value, std::vector(Cases, Value)};
  }
  Known operand(bool IsConstant) {
    static constexpr int Constants[] = {0, 0, 1, 1,  -1, -1, 2,  3,
                                        4, 7, 8, 12, 15, 16, -4, -8};
    if (IsConstant)
      return constant(Constants[below(std::size(Constants))]);
    return All[All.size() - 1 -
               below(below(2) ? All.size() : std::min<size_t>(All.size(), 3))];
  }

  std::minstd_rand Random;
};

} // namespace simdtidy::exact

#endif
