// The algebra of sums of atoms. Each function gives one form for the many ways
// to write its result.
#include "Equate/NormalForm.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// Factors and bounds stay below this, so that sums of them cannot overflow.
constexpr Wide Huge = twoTo(104);
/// A product with more addends than this is not multiplied out.
constexpr size_t MostProducts = 64;

Wide floorDivide(Wide A, Wide B) { return (A / B) - (A % B < 0); }

Wide commonDivisor(Wide A, Wide B) {
  while (B)
    A = std::exchange(B, A % B);
  return A < 0 ? -A : A;
}

/// What divides all factors, with or without the constant.
Wide contentOf(const AtomSum &Of, bool WithConstant) {
  Wide Divisor = 0;
  for (const auto &[Atom, Factor] : Of.Addends)
    if ((Atom || WithConstant) && Divisor != 1)
      Divisor = commonDivisor(Divisor, Factor);
  return Divisor;
}

/// The constant is rounded down.
void divide(AtomSum &Of, Wide Divisor) {
  for (auto &[Atom, Factor] : Of.Addends)
    Factor =
        Atom || Divisor < 0 ? Factor / Divisor : floorDivide(Factor, Divisor);
  erase_if(Of.Addends, [](AtomSum::Addend Each) { return Each.Factor == 0; });
}

Wide clampedProduct(Wide A, Wide B) {
  Wide Product = 0;
  if (__builtin_mul_overflow(A, B, &Product))
    return (A < 0) == (B < 0) ? Huge : -Huge;
  return std::clamp(Product, -Huge, Huge);
}

} // namespace

size_t AtomSum::hash(bool WithConstant) const {
  uint64_t Hash = 0;
  for (const auto &[Atom, Factor] : Addends)
    if (Atom || WithConstant)
      Hash =
          (rotl(Hash, 23) + (uint64_t{Atom} << 32) + Factor + (Factor >> 64)) *
          0x9e3779b97f4a7c15;
  return Hash >> 1;
}

Wide NormalForms::times(Wide A, Wide B) {
  const Wide Product = clampedProduct(A, B);
  Overflowed |= Product == Huge || Product == -Huge;
  return Product;
}

AtomSum NormalForms::atom(Atom New) {
  const size_t Hash =
      New.Of.hash() + (New.Param * 16) + (New.Param >> 32) + New.Is;
  AtomSum Alone;
  for (const uint32_t Id :
       make_second_range(make_range(AtomsByHash.equal_range(Hash))))
    if (Atom &Old = Atoms[Id];
        Old.Is == New.Is && Old.Param == New.Param && Old.Of == New.Of) {
      if (!Overflowed)
        Old.Within = {std::max(Old.Within.Least, New.Within.Least),
                      std::min(Old.Within.Greatest, New.Within.Greatest)};
      Alone.Addends.push_back({Id, 1});
      return Alone;
    }
  Alone.Addends.push_back({static_cast<uint32_t>(Atoms.size()), 1});
  // Its bounds rest on the void form, so nothing else may find it.
  if (!Overflowed)
    AtomsByHash.emplace(Hash, Atoms.size());
  Atoms.push_back(std::move(New));
  return Alone;
}

AtomSum NormalForms::collected(SmallVector<AtomSum::Addend, 2> Addends) {
  Work += Addends.size();
  std::ranges::sort(Addends, {}, &AtomSum::Addend::Atom);
  AtomSum Sum;
  for (const AtomSum::Addend &Each : Addends)
    if (Sum.Addends.empty() || Sum.Addends.back().Atom != Each.Atom)
      Sum.Addends.push_back(Each);
    else
      Sum.Addends.back().Factor += Each.Factor;
  erase_if(Sum.Addends, [](AtomSum::Addend Each) { return Each.Factor == 0; });
  return Sum;
}

AtomSum NormalForms::plus(const AtomSum &A, const AtomSum &B, Wide Factor) {
  SmallVector<AtomSum::Addend, 2> Addends = A.Addends;
  for (const AtomSum::Addend &Each : B.Addends)
    Addends.push_back({Each.Atom, times(Each.Factor, Factor)});
  return collected(std::move(Addends));
}

NormalForms::Range NormalForms::rangeOf(const AtomSum &Of) {
  Range Sum = {0, 0};
  for (const auto &[Id, Factor] : Of.Addends) {
    const auto [Least, Greatest] =
        std::minmax({clampedProduct(Factor, Atoms[Id].Within.Least),
                     clampedProduct(Factor, Atoms[Id].Within.Greatest)});
    if (std::max(-Least, Greatest) == Huge)
      return {-twoTo(126), twoTo(126)};
    Sum = {Sum.Least + Least, Sum.Greatest + Greatest};
  }
  return Sum;
}

NormalForms::Range NormalForms::narrowed(Range Known, const AtomSum &Of) {
  const Range Own = rangeOf(Of);
  return {std::max(Known.Least, Own.Least),
          std::min(Known.Greatest, Own.Greatest)};
}

uint32_t NormalForms::productOfAtoms(uint32_t A, uint32_t B) {
  if (!A || !B)
    return A + B;
  if (const uint32_t Known = Products.lookup(std::minmax(A, B)))
    return Known;
  SmallVector<AtomSum::Addend, 2> Powers;
  for (const uint32_t Id : {A, B})
    if (Atoms[Id].Is == Atom::Product)
      append_range(Powers, Atoms[Id].Of.Addends);
    else
      Powers.push_back({Id, 1});
  AtomSum Of = collected(std::move(Powers));
  for (auto &[Id, Power] : Of.Addends)
    if (Atoms[Id].Is == Atom::IsNegative || Atoms[Id].Is == Atom::IsZero)
      Power = 1;
  if (Of.Addends.size() == 1 && Of.Addends[0].Factor == 1)
    return Of.Addends[0].Atom;
  const Range X = Atoms[A].Within, Y = Atoms[B].Within;
  const auto [Least, Greatest] =
      std::minmax({times(X.Least, Y.Least), times(X.Least, Y.Greatest),
                   times(X.Greatest, Y.Least), times(X.Greatest, Y.Greatest)});
  const uint32_t Id =
      atom({Atom::Product,
            0,
            std::move(Of),
            {A == B ? std::max<Wide>(Least, 0) : Least, Greatest}})
          .Addends[0]
          .Atom;
  if (!Overflowed)
    Products[std::minmax(A, B)] = Id;
  return Id;
}

AtomSum NormalForms::asOneAtom(AtomSum Of) {
  if (Of.Addends.size() <= 1)
    return Of;
  const Wide Content =
      contentOf(Of, true) * (Of.Addends.back().Factor < 0 ? -1 : 1);
  divide(Of, Content);
  const Range Within = rangeOf(Of);
  return plus({}, atom({Atom::Whole, 0, std::move(Of), Within}), Content);
}

AtomSum NormalForms::product(const AtomSum &A, const AtomSum &B) {
  if (A.isConstant() || B.isConstant())
    return A.isConstant() ? plus({}, B, A.constant())
                          : plus({}, A, B.constant());
  if (A.Addends.size() * B.Addends.size() > MostProducts)
    return product(asOneAtom(A), asOneAtom(B));
  SmallVector<AtomSum::Addend, 2> Addends;
  for (const AtomSum::Addend &Left : A.Addends)
    for (const AtomSum::Addend &Right : B.Addends)
      Addends.push_back({productOfAtoms(Left.Atom, Right.Atom),
                         times(Left.Factor, Right.Factor)});
  return collected(std::move(Addends));
}

AtomSum NormalForms::isNegative(AtomSum Of) {
  const Range Known = rangeOf(Of);
  if (Known.Least >= 0 || Known.Greatest < 0)
    return Known.Greatest < 0;
  // x < 0 denies -1 - x < 0, so one sign serves for both.
  if (Of.Addends.back().Factor < 0)
    return plus(1, isNegative(plus(-1, Of, -1)), -1);
  divide(Of, contentOf(Of, false));
  return atom({Atom::IsNegative, 0, std::move(Of), {0, 1}});
}

AtomSum NormalForms::positivePart(AtomSum Of, Range Known) {
  Known = narrowed(Known, Of);
  if (Known.Least >= 0 || Known.Greatest <= 0)
    return Known.Least >= 0 ? Of : 0;
  // max(x, 0) is max(-x, 0) + x.
  if (Of.Addends.back().Factor < 0)
    return plus(
        Of, positivePart(plus({}, Of, -1), {-Known.Greatest, -Known.Least}));
  const Wide Content = contentOf(Of, true);
  divide(Of, Content);
  return plus({},
              atom({Atom::PositivePart,
                    0,
                    std::move(Of),
                    {0, Known.Greatest / Content}}),
              Content);
}

AtomSum NormalForms::quotient(const AtomSum &Of, Wide Divisor, Range Known) {
  Known = narrowed(Known, Of);
  const Wide Least = floorDivide(Known.Least, Divisor),
             Greatest = floorDivide(Known.Greatest, Divisor);
  if (Least == Greatest)
    return Least;
  // Whole multiples of the divisor stand outside.
  AtomSum Whole, Rest;
  for (const auto &[Id, Factor] : Of.Addends) {
    const Wide Turns =
        floorDivide(Factor + (Id ? (Divisor - 1) / 2 : 0), Divisor);
    if (Turns)
      Whole.Addends.push_back({Id, Turns});
    if (const Wide Left = Factor - (Turns * Divisor))
      Rest.Addends.push_back({Id, Left});
  }
  if (Rest.isConstant())
    return Whole;
  const Wide Taken = times(Whole.constant(), Divisor);
  Known = Whole.isConstant()
              ? Range{Known.Least - Taken, Known.Greatest - Taken}
              : rangeOf(Rest);
  return plus(Whole, reducedQuotient(std::move(Rest), Divisor, Known));
}

/// No factor holds a multiple of the divisor.
AtomSum NormalForms::reducedQuotient(AtomSum Of, Wide Divisor, Range Known) {
  // (2x + 1) / 8 is x / 4.
  if (const Wide Common = commonDivisor(contentOf(Of, false), Divisor);
      Common > 1) {
    divide(Of, Common);
    return quotient(Of, Divisor / Common,
                    {floorDivide(Known.Least, Common),
                     floorDivide(Known.Greatest, Common)});
  }
  const Range Within = {floorDivide(Known.Least, Divisor),
                        floorDivide(Known.Greatest, Divisor)};
  if (Within.Least == Within.Greatest)
    return Within.Least;
  if (Within.Least + 1 == Within.Greatest)
    return plus(Within.Greatest,
                isNegative(plus(Of, Within.Greatest, -Divisor)), -1);
  // (x / 4 + y) / 8 is (x + 4y) / 32.
  const auto IsQuotient = [&](const AtomSum::Addend &Each) {
    return Atoms[Each.Atom].Is == Atom::Quotient &&
           Each.Factor * Each.Factor == 1 &&
           clampedProduct(Atoms[Each.Atom].Param, Divisor) <= twoTo(64);
  };
  if (count_if(Of.Addends, IsQuotient) != 1)
    return atom({Atom::Quotient, Divisor, std::move(Of), Within});
  auto *Found = find_if(Of.Addends, IsQuotient);
  const Atom &Inner = Atoms[Found->Atom];
  const AtomSum Dividend =
      Found->Factor == 1 ? Inner.Of : plus(Inner.Param - 1, Inner.Of, -1);
  Of.Addends.erase(Found);
  return quotient(plus(Dividend, Of, Inner.Param), Divisor * Inner.Param,
                  {times(Known.Least, Inner.Param),
                   times(Known.Greatest + 1, Inner.Param) - 1});
}

} // namespace simdtidy::exact
