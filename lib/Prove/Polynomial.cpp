#include "Prove/Polynomial.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {

static void addTo(Polynomial::Sum &Into, const Polynomial::Monomial &Unknowns,
                  const Integer &Factor) {
  Integer &Sum = Into[Unknowns];
  Sum += Factor;
  if (Sum == 0)
    Into.erase(Unknowns);
}

Polynomial::Polynomial(const Integer &Constant)
    : Least(Constant), Greatest(Constant) {
  addTo(Addends, {}, Constant);
}

Polynomial Polynomial::within(const Integer &Low, const Integer &High) const {
  Polynomial Bounded = *this;
  Bounded.Least = std::max(Least, Low);
  Bounded.Greatest = std::min(Greatest, High);
  return Bounded;
}

bool Polynomial::vanishesIn(unsigned Bits) const {
  return all_of(make_second_range(Addends), [&](const Integer &Factor) {
    return mod(Factor, powerOfTwo(Bits)) == 0;
  });
}

Polynomial operator+(Polynomial A, const Polynomial &B) {
  for (const auto &[Unknowns, Factor] : B.Addends)
    addTo(A.Addends, Unknowns, Factor);
  A.Least += B.Least;
  A.Greatest += B.Greatest;
  return A;
}

Polynomial operator-(const Polynomial &A, const Polynomial &B) {
  return A + (Polynomial(-1) * B);
}

Polynomial operator*(const Polynomial &A, const Polynomial &B) {
  Polynomial Product;
  for (const auto &[Left, First] : A.Addends)
    for (const auto &[Right, Second] : B.Addends) {
      Polynomial::Monomial Both;
      std::ranges::merge(Left, Right, std::back_inserter(Both));
      addTo(Product.Addends, Both, First * Second);
    }
  std::tie(Product.Least, Product.Greatest) =
      std::minmax({A.Least * B.Least, A.Least * B.Greatest,
                   A.Greatest * B.Least, A.Greatest * B.Greatest});
  if (A.Addends == B.Addends)
    Product.Least = std::max(Product.Least, Integer(0));
  return Product;
}

Polynomial::Sum Algebra::define(Definition New) {
  const auto [Entry, IsNew] =
      Numbers.try_emplace(std::move(New), Numbers.size());
  if (IsNew)
    Definitions.push_back(&Entry->first);
  return {{{Entry->second}, Integer(1)}};
}

Polynomial Algebra::unknown(uint32_t Key, int64_t Least, int64_t Greatest) {
  Polynomial P;
  P.Addends = define({Form::Plain, Key});
  Ends[P.Addends.begin()->first.front()] = {Least, Greatest};
  P.Least = Least;
  P.Greatest = Greatest;
  return P;
}

/// With its large factors taken as negative, the dividend may never pass a
/// multiple of the divisor.
std::optional<Polynomial::Sum>
Algebra::quotientByBounds(const Polynomial::Sum &Dividend,
                          const Integer &Divisor) const {
  Polynomial Small;
  Small.Least = -Divisor - 1;
  Small.Greatest = 2 * Divisor;
  Polynomial::Sum Whole;
  for (const auto &[Unknowns, Factor] : Dividend) {
    const Integer Over(2 * Factor > Divisor);
    addTo(Small.Addends, Unknowns, Factor - (Over * Divisor));
    addTo(Whole, Unknowns, Over);
  }
  Small = tightened(Small);
  if (Small.Least < 0 || Small.Greatest >= Divisor)
    return std::nullopt;
  return Whole;
}

Polynomial::Sum Algebra::quotient(Polynomial::Sum Dividend, unsigned Count) {
  // Whole multiples of the divisor stand outside.
  const Integer Divisor = powerOfTwo(Count);
  Polynomial::Sum Whole, Rest;
  for (const auto &[Unknowns, Factor] : Dividend) {
    addTo(Whole, Unknowns, floorDiv(Factor, Divisor));
    addTo(Rest, Unknowns, mod(Factor, Divisor));
  }
  const auto IsConstant = [](const auto &Term) { return Term.first.empty(); };
  if (all_of(Rest, IsConstant))
    return Whole;
  const auto IsQuotient = [&](const auto &Term) {
    return Term.first.size() == 1 && Term.second == 1 &&
           Definitions[Term.first.front()]->Is == Form::Quotient;
  };
  Dividend.clear();
  if (all_of(Rest, [&](const auto &Term) {
        return IsConstant(Term) || mod(Term.second, Integer(2)) == 0;
      })) {
    // (2x + 1) >> 3 is x >> 2.
    for (const auto &[Unknowns, Factor] : Rest)
      addTo(Dividend, Unknowns, Factor / 2);
    Rest = quotient(std::move(Dividend), Count - 1);
  } else if (count_if(Rest, IsQuotient) == 1) {
    // ((x >> 2) + y) >> 3 is (x + 4y) >> 5.
    const Definition &Inner =
        *Definitions[Rest.extract(find_if(Rest, IsQuotient)).key().front()];
    Dividend = Inner.Of;
    for (const auto &[Unknowns, Factor] : Rest)
      addTo(Dividend, Unknowns, Factor * powerOfTwo(Inner.Number));
    Rest = quotient(std::move(Dividend), Count + Inner.Number);
  } else if (std::optional<Polynomial::Sum> Known =
                 quotientByBounds(Rest, Divisor)) {
    Rest = std::move(*Known);
  } else {
    Rest = define({Form::Quotient, Count, std::move(Rest)});
  }
  for (const auto &[Unknowns, Factor] : Rest)
    addTo(Whole, Unknowns, Factor);
  return Whole;
}

/// Without squares, a polynomial is linear in each unknown, and has its
/// extremes where all have theirs.
Polynomial Algebra::tightened(const Polynomial &P) const {
  constexpr size_t MostUnknowns = 6;
  SmallVector<unsigned, 8> Free;
  bool HasProduct = false;
  for (const Polynomial::Monomial &Each : make_first_range(P.Addends)) {
    HasProduct |= Each.size() > 1;
    for (const unsigned Unknown : Each) {
      if (!is_contained(Free, Unknown))
        Free.push_back(Unknown);
      if (!Ends.contains(Unknown) || count(Each, Unknown) > 1 ||
          Free.size() > MostUnknowns)
        return P;
    }
  }
  SmallVector<Integer> Values;
  for (unsigned Corner = 0; HasProduct && Corner < 1U << Free.size();
       ++Corner) {
    Integer &Sum = Values.emplace_back();
    for (auto [Unknowns, Term] : P.Addends) {
      for (const unsigned Each : Unknowns)
        Term *=
            Ends.at(Each)[(Corner >> (find(Free, Each) - Free.begin())) & 1];
      Sum += Term;
    }
  }
  return HasProduct ? P.within(*min_element(Values), *max_element(Values)) : P;
}

Polynomial Algebra::shiftedRight(const Polynomial &Given, unsigned Count) {
  const Polynomial P = tightened(Given);
  Polynomial Shifted(floorDiv(P.Least, powerOfTwo(Count)));
  Shifted.Greatest = floorDiv(P.Greatest, powerOfTwo(Count));
  if (Shifted.Least != Shifted.Greatest)
    Shifted.Addends = quotient(P.Addends, Count);
  return Shifted;
}

Polynomial Algebra::ones(const Polynomial &Byte) {
  if (Byte.Least == Byte.Greatest)
    return Polynomial(popcount<uint8_t>(int64_t{Byte.Least}));
  Polynomial Count;
  Count.Addends = define({Form::Ones, 0, Byte.Addends});
  Count.Greatest = 8;
  return Count;
}

Polynomial Algebra::positivePart(const Polynomial &P) {
  if (P.Greatest <= 0 || P.Addends.empty())
    return {};
  if (P.Least >= 0)
    return P;
  // max(-x, 0) is max(x, 0) - x, so one sign serves for both.
  Polynomial Part;
  if (P.Addends.rbegin()->second < 0)
    Part = positivePart(Polynomial() - P) + P;
  else
    Part.Addends = define({Form::PositivePart, 0, P.Addends});
  Part.Least = 0;
  Part.Greatest = P.Greatest;
  return Part;
}

} // namespace simdtidy
