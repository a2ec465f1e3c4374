#include "Prove/Solver.h"
#include "Prove/ProveLimits.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <map>
#include <z3++.h>

using namespace llvm;

namespace simdtidy {
namespace {

class Translator {
public:
  Translator(z3::context &Z3, const Terms &Table, FloatAssumptions Floats)
      : Z3(Z3), Table(Table), Floats(Floats) {}

  z3::expr translate(BytesRef Value, unsigned Depth = 0) {
    z3::expr Whole = translate(Value[0], Depth);
    for (const Byte B : Value.drop_front())
      Whole = z3::concat(translate(B, Depth), Whole);
    return Whole;
  }

private:
  z3::expr translate(Byte B, unsigned Depth) {
    const Term &T = Table[B];
    if (T.Is == Term::Constant)
      return Z3.bv_val(B, 8);
    if (T.Is == Term::Sign)
      return z3::ashr(translate(T.Of, Depth), 7);
    if (T.Is == Term::Result && (Depth < DepthLimit || Lanes.contains(T.Of)))
      return lane(T.Of, Depth + 1).extract((T.Index * 8) + 7, T.Index * 8);
    const int Number = Variables.try_emplace(B, Variables.size()).first->second;
    const z3::expr Free = Z3.constant(Z3.int_symbol(Number), Z3.bv_sort(8));
    return (Free & Z3.bv_val(0xff & ~T.KnownZero, 8)) |
           Z3.bv_val(T.KnownOne, 8);
  }

  z3::expr lane(LaneId Id, unsigned Depth) {
    if (const auto Found = Lanes.find(Id); Found != Lanes.end())
      return Found->second;
    const Lane &L = Table.lane(Id);
    z3::expr_vector In(Z3);
    for (const Bytes &Operand : L.Operands)
      In.push_back(translate(Operand, Depth));
    std::optional<z3::expr> Value = bitwise(L, In);
    if (!Value)
      Value = arithmetic(L, In);
    if (!Value)
      Value = compound(L, In);
    if (!Value)
      Value = ofFloats(L, In);
    return Lanes.emplace(Id, Value ? *Value : uninterpreted(L, In))
        .first->second;
  }

  static std::optional<z3::expr> bitwise(const Lane &L,
                                         const z3::expr_vector &In);
  static std::optional<z3::expr> arithmetic(const Lane &L,
                                            const z3::expr_vector &In);

  static std::optional<z3::expr> compound(const Lane &L,
                                          const z3::expr_vector &In);
  std::optional<z3::expr> ofFloats(const Lane &L, const z3::expr_vector &In);

  z3::expr uninterpreted(const Lane &L, z3::expr_vector In) {
    if (commutes(L.Op)) {
      const z3::expr A = In[0], B = In[1];
      z3::expr Low = z3::ite(z3::ult(A, B), A, B),
               High = z3::ite(z3::ult(A, B), B, A);
      In.set(0, Low);
      In.set(1, High);
    }
    z3::sort_vector Domain(Z3);
    for (const z3::expr &Operand : In)
      Domain.push_back(Operand.get_sort());
    const std::string Name =
        std::to_string(static_cast<int>(L.Op)) + "." + std::to_string(L.Param);
    return Z3.function(Name.c_str(), Domain,
                       Z3.bv_sort(L.Result.size() * 8))(In);
  }

  z3::context &Z3;
  const Terms &Table;
  FloatAssumptions Floats;
  std::map<LaneId, z3::expr> Lanes;
  DenseMap<Byte, int> Variables;
};

std::optional<z3::expr> Translator::bitwise(const Lane &L,
                                            const z3::expr_vector &In) {
  using enum LaneOp;
  const z3::expr A = In[0], B = In[In.size() > 1];
  const auto Truth = [&](const z3::expr &Holds) {
    const unsigned Bits = A.get_sort().bv_size();
    return z3::ite(Holds, A.ctx().bv_val(-1, Bits), A.ctx().bv_val(0, Bits));
  };
  switch (L.Op) {
  case And:
    return A & B;
  case AndNot:
    return ~A & B;
  case Or:
    return A | B;
  case Xor:
    return A ^ B;
  case Select:
    return z3::ite(In[2] < 0, B, A);
  case Equal:
    return Truth(A == B);
  case NotEqual:
    return Truth(A != B);
  case GreaterS:
    return Truth(A > B);
  case GreaterU:
    return Truth(z3::ugt(A, B));
  case AtLeastS:
    return Truth(A >= B);
  case AtLeastU:
    return Truth(z3::uge(A, B));
  case SharesBits:
    return Truth((A & B) != 0);
  case ShiftLeft:
    return z3::shl(A, L.Param);
  case ShiftRightU:
    return z3::lshr(A, L.Param);
  case ShiftRightS:
    return z3::ashr(A, L.Param);
  case RotateLeft:
    return z3::expr(A).rotate_left(L.Param);
  case ShiftLeftBy:
    return z3::shl(A, B);
  case ShiftRightUBy:
    return z3::lshr(A, B);
  case ShiftRightSBy:
    return z3::ashr(A, B);
  default:
    return std::nullopt;
  }
}

std::optional<z3::expr> Translator::arithmetic(const Lane &L,
                                               const z3::expr_vector &In) {
  using enum LaneOp;
  const z3::expr A = In[0], B = In[In.size() > 1];
  const unsigned Bits = A.get_sort().bv_size(),
                 ResultBits = L.Result.size() * 8;
  const auto S = [&](const z3::expr &X) { return z3::sext(X, Bits); };
  const auto U = [&](const z3::expr &X) { return z3::zext(X, Bits); };
  const auto Part = [&](const z3::expr &X, unsigned Index) {
    return X.extract(((Index + 1) * Bits / 2) - 1, Index * Bits / 2);
  };
  const auto Saturate = [&](const z3::expr &Wide, bool Signed) {
    const auto Number = [&](int64_t Value) {
      return A.ctx().bv_val(Value, Wide.get_sort().bv_size());
    };
    const z3::expr Low = Number(Signed ? minIntN(ResultBits) : 0);
    const z3::expr High =
        Number(Signed ? maxIntN(ResultBits) : maxUIntN(ResultBits));
    return z3::ite(Wide < Low, Low, z3::ite(Wide > High, High, Wide))
        .extract(ResultBits - 1, 0);
  };
  switch (L.Op) {
  case Add:
    return A + B;
  case Sub:
    return A - B;
  case AddSatS:
    return Saturate(S(A) + S(B), true);
  case AddSatU:
    return Saturate(U(A) + U(B), false);
  case SubSatS:
    return Saturate(S(A) - S(B), true);
  case SubSatU:
    return Saturate(U(A) - U(B), false);
  case Mul:
    return A * B;
  case MulHighS:
    return (S(A) * S(B)).extract((2 * Bits) - 1, Bits);
  case MulHighU:
    return (U(A) * U(B)).extract((2 * Bits) - 1, Bits);
  case MulHighRound:
    return (S(A) * S(B) + 0x4000).extract(30, 15);
  case MulWideS:
    return S(Part(A, 0)).extract(Bits - 1, 0) *
           S(Part(B, 0)).extract(Bits - 1, 0);
  case MulWideU:
    return A * B; // The ignored upper halves are held as zero.
  case MulAddWords:
    return (S(Part(A, 0)) * S(Part(B, 0)) + S(Part(A, 1)) * S(Part(B, 1)))
        .extract(Bits - 1, 0);
  case MulAddBytes:
    return Saturate(
        U(Part(A, 0)) * S(Part(B, 0)) + U(Part(A, 1)) * S(Part(B, 1)), true);
  case MinS:
    return z3::ite(A < B, A, B);
  case MinU:
    return z3::ite(z3::ult(A, B), A, B);
  case MaxS:
    return z3::ite(A < B, B, A);
  case MaxU:
    return z3::ite(z3::ult(A, B), B, A);
  case Average:
    return (U(A) + U(B) + 1).extract(Bits, 1);
  case Abs:
    return z3::ite(A < 0, -A, A);
  case ApplySign:
    return z3::ite(B < 0, -A, z3::ite(B == 0, B, A));
  case NarrowS:
    return Saturate(A, true);
  case NarrowSU:
    return Saturate(A, false);
  case NarrowU:
    return Saturate(U(A), false);
  default:
    return std::nullopt;
  }
}

z3::expr partOf(const z3::expr &Whole, unsigned Index, unsigned Bits) {
  return Whole.extract(((Index + 1) * Bits) - 1, Index * Bits);
}

/// The parts, the first lowest.
z3::expr joined(unsigned Count, function_ref<z3::expr(unsigned)> Part) {
  z3::expr Whole = Part(0);
  for (unsigned Index = 1; Index < Count; ++Index)
    Whole = z3::concat(Part(Index), Whole);
  return Whole;
}

z3::expr summed(unsigned Count, function_ref<z3::expr(unsigned)> Addend) {
  z3::expr Sum = Addend(0);
  for (unsigned Index = 1; Index < Count; ++Index)
    Sum = Sum + Addend(Index);
  return Sum;
}

std::optional<z3::expr> Translator::compound(const Lane &L,
                                             const z3::expr_vector &In) {
  using enum LaneOp;
  const z3::expr A = In[0], B = In[In.size() > 1], C = In.back();
  const unsigned Bits = A.get_sort().bv_size();
  const auto Number = [&](unsigned Value, unsigned Width) {
    return A.ctx().bv_val(Value, Width);
  };
  const auto Count = [&](bool IsOperand) {
    return z3::zext(
        (IsOperand ? C : Number(L.Param, Bits)) & Number(Bits - 1, Bits), Bits);
  };
  switch (L.Op) {
  case RotateLeftBy:
  case FunnelLeft:
  case FunnelLeftBy:
    return partOf(z3::shl(z3::concat(A, L.Op == RotateLeftBy ? A : B),
                          Count(L.Op != FunnelLeft)),
                  1, Bits);
  case RotateRightBy:
  case FunnelRight:
  case FunnelRightBy:
    return partOf(z3::lshr(z3::concat(L.Op == RotateRightBy ? A : B, A),
                           Count(L.Op != FunnelRight)),
                  0, Bits);
  case Ternary:
    return joined(Bits, [&](unsigned At) {
      const z3::expr Row = z3::concat(
          partOf(A, At, 1), z3::concat(partOf(B, At, 1), partOf(C, At, 1)));
      return partOf(z3::lshr(Number(L.Param, 8), z3::zext(Row, 5)), 0, 1);
    });
  case CountOnes:
    return summed(Bits, [&](unsigned At) {
      return z3::zext(partOf(A, At, 1), Bits - 1);
    });
  case TopBits:
    return joined(8, [&](unsigned At) { return partOf(A, (8 * At) + 7, 1); });
  case Affine:
    return joined(Bits, [&](unsigned At) {
      const z3::expr Picked = partOf(A, At / 8, 8) & partOf(B, 7 - (At % 8), 8);
      return summed(8, [&](unsigned Bit) { return partOf(Picked, Bit, 1); }) ^
             Number((L.Param >> (At % 8)) & 1, 1);
    });
  case Lookup: {
    z3::expr Entry = Number(0, 8);
    for (unsigned At = 0; At < 16; ++At)
      Entry = z3::ite((B & 0x8f) == Number(At, 8), partOf(A, At, 8), Entry);
    return Entry;
  }
  case SumAbsDiff:
    return z3::zext(
        summed(8,
               [&](unsigned At) {
                 const z3::expr X = partOf(A, At, 8), Y = partOf(B, At, 8);
                 return z3::zext(z3::ite(z3::ult(X, Y), Y - X, X - Y), 3);
               }),
        Bits - 11);
  default:
    return std::nullopt;
  }
}

/// What holds of float operations whatever they compute.
std::optional<z3::expr> Translator::ofFloats(const Lane &L,
                                             const z3::expr_vector &In) {
  using enum LaneOp;
  const z3::expr A = In[0], B = In.back();
  const unsigned Bits = A.get_sort().bv_size();
  const auto Holds = [&](unsigned Predicate, const z3::expr &X,
                         const z3::expr &Y) {
    const std::string Name = "holds." + std::to_string(Predicate);
    return Z3.function(Name.c_str(), X.get_sort(), X.get_sort(),
                       Z3.bv_sort(1))(X, Y) == 1;
  };
  constexpr unsigned Less = 1, Greater = 14, Negated = 4;
  switch (L.Op) {
  case FMin:
  case FMax:
    if (!Floats.MinIsAChoice)
      return std::nullopt;
    return z3::ite(L.Op == FMin ? Holds(Less, A, B) : Holds(Less, B, A), A, B);
  case FCompare: {
    // Bit 4 only says which NaNs signal.
    const unsigned Predicate = L.Param % 16;
    const bool Swaps = (Predicate | Negated) == Greater;
    const z3::expr Truth =
        Swaps ? Holds(Less, B, A) : Holds(Predicate & ~Negated, A, B);
    return z3::ite(((Predicate & Negated) != 0) == Swaps ? Truth : !Truth,
                   Z3.bv_val(-1, Bits), Z3.bv_val(0, Bits));
  }
  case FSub: {
    if (!Floats.SubtractionAddsNegation)
      return std::nullopt;
    z3::expr_vector Addends(Z3);
    Addends.push_back(A);
    Addends.push_back(B ^ Z3.bv_val(uint64_t{1} << (Bits - 1), Bits));
    return uninterpreted({.Op = FAdd, .Result = L.Result}, Addends);
  }
  default:
    return std::nullopt;
  }
}

/// The terms with their bytes numbered as they are met, so that one lane's
/// question has the same text as every other lane's.
class Question {
public:
  Question(BytesRef A, BytesRef B, const Terms &Table) : Table(Table) {
    for (const Byte Part : concat<const Byte>(A, B))
      write(Part, 0);
  }
  std::string Text;
  /// The text leaves out some depth, so other questions may share it.
  bool IsCut = false;

private:
  void write(Byte B, unsigned Depth) {
    const Term &T = Table[B];
    const auto [Entry, IsNew] = Numbers.try_emplace(B, Numbers.size());
    Text += " " + (isConstant(B) ? "#" + utostr(B) : utostr(Entry->second));
    if (!IsNew || isConstant(B))
      return;
    Text += "(" + utostr(T.Is) + "," + utostr(T.Index) + "," +
            utostr(T.KnownZero) + "," + utostr(T.KnownOne);
    if (T.Is == Term::Result)
      Text += "," + utostr(static_cast<unsigned>(Table.lane(T.Of).Op)) + "," +
              utostr(Table.lane(T.Of).Param) + "," +
              utostr(Table.lane(T.Of).Result.size());
    if (Depth < DepthLimit)
      Table.forEachPart(
          B, [&](Byte Part) { write(Part, Depth + (T.Is == Term::Result)); });
    else
      IsCut = true;
    Text += ")";
  }

  const Terms &Table;
  DenseMap<Byte, unsigned> Numbers;
};

bool ask(BytesRef A, BytesRef B, const Terms &Table, FloatAssumptions Floats) {
  // A context of its own, so that no earlier query changes the work counted.
  z3::context Z3;
  Translator Terms(Z3, Table, Floats);
  const z3::tactic BitBlast =
      z3::tactic(Z3, "simplify") & z3::tactic(Z3, "ackermannize_bv") &
      z3::tactic(Z3, "simplify") & z3::tactic(Z3, "bit-blast") &
      z3::tactic(Z3, "sat");
  z3::solver Solver = BitBlast.mk_solver();
  Solver.set("rlimit", ResourceLimit);
  Solver.add(Terms.translate(A) != Terms.translate(B));
  return Solver.check() == z3::unsat;
}

} // namespace

bool solverProvesEqual(BytesRef A, BytesRef B, const Terms &Table,
                       FloatAssumptions Floats) {
  const Question Asked(A, B, Table);
  if (Asked.IsCut)
    return ask(A, B, Table, Floats);
  thread_local StringMap<bool> Answers;
  const auto [Entry, IsNew] =
      Answers.try_emplace(utostr(Floats.MinIsAChoice) +
                          utostr(Floats.SubtractionAddsNegation) + Asked.Text);
  if (IsNew)
    Entry->second = ask(A, B, Table, Floats);
  return Entry->second;
}

} // namespace simdtidy
