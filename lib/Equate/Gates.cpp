#include "Equate/Gates.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy::exact {

Wires Wires::of(Wide Constant, unsigned Width) {
  Wires Bits;
  for (; Bits.size() < Width; Constant >>= 1)
    Bits.push_back(Constant & 1 ? High : Low);
  return Bits;
}

Wires Wires::resized(unsigned Width) const {
  Wires Bits = *this;
  Bits.resize(Width, back());
  return Bits;
}

Wires Wires::inverted() const {
  Wires Bits = *this;
  for (Wire &Bit : Bits)
    Bit = -Bit;
  return Bits;
}

void Gates::require(std::initializer_list<Wire> Any) {
  for (const Wire Each : Any)
    Solver.add(Each);
  Solver.add(0);
}

Wire Gates::both(Wire A, Wire B) {
  if (A == Low || B == Low || A == -B)
    return Low;
  if (A == High || B == High || A == B)
    return A == High ? B : A;
  Wire &Out = Ands[std::minmax(A, B)];
  if (!Out) {
    Out = fresh();
    require({-Out, A});
    require({-Out, B});
    require({Out, -A, -B});
  }
  return Out;
}

Wire Gates::differ(Wire A, Wire B) {
  if (A < 0 || B < 0)
    return A < 0 ? -differ(-A, B) : -differ(A, -B);
  if (A == High || B == High || A == B)
    return A == B ? Low : A == High ? -B : -A;
  Wire &Out = Xors[std::minmax(A, B)];
  if (!Out) {
    Out = fresh();
    require({-Out, A, B});
    require({-Out, -A, -B});
    require({Out, -A, B});
    require({Out, A, -B});
  }
  return Out;
}

Wire Gates::pick(Wire Test, Wire Then, Wire Else) {
  if (Test < 0)
    return pick(-Test, Else, Then);
  if (Test == High || Then == Else)
    return Then;
  if (Then == -Else)
    return differ(Test, Else);
  if (std::abs(Then) == High || std::abs(Then) == Test)
    return Then > 0 ? either(Test, Else) : both(-Test, Else);
  if (std::abs(Else) == High)
    return Else > 0 ? either(-Test, Then) : both(Test, Then);
  if (Then < 0)
    return -pick(Test, -Then, -Else);
  Wire &Out = Picks[{Test, Then, Else}];
  if (!Out) {
    Out = fresh();
    for (const int Sign : {1, -1}) {
      require({-Test, -Sign * Then, Sign * Out});
      require({Test, -Sign * Else, Sign * Out});
      require({-Sign * Then, -Sign * Else, Sign * Out});
    }
  }
  return Out;
}

Wire Gates::majority(Wire A, Wire B, Wire C) {
  std::array In = {A, B, C};
  std::ranges::sort(In, {}, [](Wire Each) { return std::abs(Each); });
  const auto [X, Y, Z] = In;
  if (X < 0)
    return -majority(-X, -Y, -Z);
  if (X == High)
    return either(Y, Z);
  if (X == std::abs(Y))
    return X == Y ? X : Z;
  if (std::abs(Y) == std::abs(Z))
    return Y == Z ? Y : X;
  Wire &Out = Majorities[{X, Y, Z}];
  if (!Out) {
    Out = fresh();
    for (const int Sign : {1, -1}) {
      require({-Sign * X, -Sign * Y, Sign * Out});
      require({-Sign * X, -Sign * Z, Sign * Out});
      require({-Sign * Y, -Sign * Z, Sign * Out});
    }
  }
  return Out;
}

Wires Gates::pick(Wire Test, const Wires &Then, const Wires &Else,
                  unsigned Width) {
  Wires Bits;
  for (unsigned At = 0; At < Width; ++At)
    Bits.push_back(pick(Test, Then.at(At), Else.at(At)));
  return Bits;
}

Wires Gates::add(const Wires &A, const Wires &B, unsigned Width, Wire Carry) {
  Wires Sum;
  for (unsigned At = 0; At < Width; ++At) {
    Sum.push_back(differ(differ(A.at(At), B.at(At)), Carry));
    if (At + 1 < Width)
      Carry = majority(A.at(At), B.at(At), Carry);
  }
  return Sum;
}

Wires Gates::negatedIf(Wire Test, const Wires &A, unsigned Width) {
  return add(pick(Test, A.inverted(), A, Width), {Low}, Width, Test);
}

Wires Gates::multiply(Wires A, Wires B, unsigned Width) {
  const auto Rows = [](const Wires &Each) {
    return Each.size() - count(Each, Low);
  };
  if (std::pair(Rows(A), ArrayRef(A).vec()) <
      std::pair(Rows(B), ArrayRef(B).vec()))
    std::swap(A, B);
  Wires Product = {Low};
  for (unsigned Row = 0; Row < std::min<size_t>(B.size(), Width); ++Row) {
    Wires Addend(Row, Low);
    for (unsigned At = 0; Addend.size() < Width; ++At)
      Addend.push_back(both(A.at(At), B[Row]));
    // The last bit is the sign, and counts against the rest.
    Product = Row + 1 < B.size() ? add(Product, Addend, Width)
                                 : add(Product, Addend.inverted(), Width, High);
  }
  return Product;
}

Wires Gates::shift(Wires A, const Wires &Count, bool IsLeft, unsigned Width) {
  const unsigned Held = IsLeft ? Width : A.size();
  for (unsigned Stage = 0; Stage < std::min<size_t>(Count.size(), 7); ++Stage) {
    const unsigned By = 1U << Stage;
    Wires Moved;
    for (unsigned At = 0; At < Held; ++At)
      Moved.push_back(!IsLeft ? A.at(At + By) : At < By ? Low : A.at(At - By));
    A = pick(Count[Stage], Moved, A, Held);
  }
  return A.resized(Width);
}

std::pair<Wires, Wires> Gates::divide(const Wires &A, const Wires &B) {
  const unsigned Width = std::max(A.size(), B.size()) + 2;
  const Wires Dividend = negatedIf(A.back(), A, Width),
              Divisor = negatedIf(B.back(), B, Width);
  Wires Quotient(Width, Low), Rest(Width, Low);
  for (unsigned At = A.size(); At-- > 0;) {
    Rest.insert(Rest.begin(), Dividend[At]);
    const Wires Less = add(Rest, Divisor.inverted(), Width, High);
    Quotient[At] = -Less.back();
    Rest = pick(Quotient[At], Less, Rest, Width);
  }
  Quotient = negatedIf(differ(A.back(), B.back()), Quotient, Width);
  return {pick(isEqual(B, {Low}), {Low}, Quotient, Width),
          negatedIf(A.back(), Rest, Width)};
}

Wire Gates::isLess(const Wires &A, const Wires &B) {
  Wire Borrow = Low;
  for (size_t At = 0; At + 1 < std::max(A.size(), B.size()); ++At)
    Borrow = majority(-A.at(At), B.at(At), Borrow);
  return majority(A.back(), -B.back(), Borrow);
}

Wire Gates::isEqual(const Wires &A, const Wires &B) {
  Wire All = High;
  for (size_t At = 0; At < std::max(A.size(), B.size()); ++At)
    All = both(All, -differ(A.at(At), B.at(At)));
  return All;
}

} // namespace simdtidy::exact
