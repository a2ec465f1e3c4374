#include "Prove/Solver.h"
#include "Graph/BitVectors.h"
#include "Prove/ProveLimits.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>
#include <z3++.h>

using namespace llvm;

namespace simdtidy {
namespace {

/// Z3's side of BitVectors.h.
struct SolverBits {
  using Bits = z3::expr;

  static unsigned widthFor(unsigned Least) { return Least; }
  Bits constant(Wide Number, unsigned Width) const {
    return resize(z3::concat(Z3.bv_val(static_cast<uint64_t>(Number >> 64), 64),
                             Z3.bv_val(static_cast<uint64_t>(Number), 64)),
                  Width, true);
  }
  Bits slice(unsigned Operand, unsigned At, unsigned Width) const {
    return Operands[Operand].extract(At + Width - 1, At);
  }
  static Bits resize(const Bits &A, unsigned Width, bool Signed) {
    const unsigned Has = A.get_sort().bv_size();
    if (Width <= Has)
      return Width == Has ? A : A.extract(Width - 1, 0);
    return Signed ? z3::sext(A, Width - Has) : z3::zext(A, Width - Has);
  }
  Bits apply(Primitive Op, const Bits &A, const Bits &B) const {
    static constexpr std::array Makers = {
        Z3_mk_bvadd, Z3_mk_bvsub, Z3_mk_bvmul, Z3_mk_bvsdiv, Z3_mk_bvsrem,
        Z3_mk_bvand, Z3_mk_bvor,  Z3_mk_bvxor, Z3_mk_bvshl,  Z3_mk_bvashr};
    return {Z3, Makers[static_cast<unsigned>(Op)](Z3, A, B)};
  }
  static Bits less(const Bits &A, const Bits &B) { return A < B; }
  static Bits equal(const Bits &A, const Bits &B) { return A == B; }
  static Bits select(const Bits &Truth, const Bits &Then, const Bits &Else) {
    return z3::ite(Truth, Then, Else);
  }

  z3::context &Z3;
  const z3::expr_vector &Operands;
};

class Translator {
public:
  Translator(z3::context &Z3, const Terms &Table, const ProofAssumptions &Given)
      : Z3(Z3), Table(Table), Given(Given) {}

  z3::expr translate(BytesRef Value, unsigned Depth = 0) {
    z3::expr Whole = translate(Value[0], Depth);
    for (const Byte B : Value.drop_front())
      Whole = z3::concat(translate(B, Depth), Whole);
    return Whole;
  }

  InputValues inputsIn(const z3::model &Model) {
    InputValues Inputs;
    for (const Byte B : to_vector(make_first_range(Variables)))
      if (Table[B].Is == Term::Input)
        Inputs[B] = Model.eval(translate(B, 0), true).get_numeral_uint();
    return Inputs;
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
    SolverBits Builder{Z3, In};
    const LaneShape Shape{In[0].get_sort().bv_size(),
                          static_cast<unsigned>(8 * L.Result.size()), L.Param};
    const std::optional<z3::expr> Value =
        isFloat(L.Op) ? ofFloats(L, In)
                      : BitVectors(Builder).resultOf(L.Op, Shape);
    return Lanes.emplace(Id, Value ? *Value : uninterpreted(L, In))
        .first->second;
  }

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
  const ProofAssumptions &Given;
  std::map<LaneId, z3::expr> Lanes;
  DenseMap<Byte, int> Variables;
};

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
    if (!Given.MinIsAChoice)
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
    if (!Given.SubtractionAddsNegation)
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
  Question(BytesRef A, BytesRef B, const Terms &Table,
           const ProofAssumptions &Given)
      : Table(Table) {
    Text = formatv("{0}{1}{2}", Given.MinIsAChoice,
                   Given.SubtractionAddsNegation, A.size());
    for (const Byte Part : concat<const Byte>(A, B, Given.NonZero))
      write(Part, 0);
  }
  std::string Text;
  /// The text leaves out some depth, so other questions may share it.
  bool IsCut = false;
  /// The bytes, in the order of their numbers.
  MapVector<Byte, unsigned> Numbers;

private:
  void write(Byte B, unsigned Depth) {
    const Term &T = Table[B];
    const auto [Entry, IsNew] = Numbers.insert({B, Numbers.size()});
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
};

Proof ask(BytesRef A, BytesRef B, const Terms &Table,
          const ProofAssumptions &Given) {
  // A context of its own, so that no earlier query changes the work counted.
  z3::context Z3;
  Translator Terms(Z3, Table, Given);
  const z3::tactic BitBlast =
      z3::tactic(Z3, "simplify") & z3::tactic(Z3, "ackermannize_bv") &
      z3::tactic(Z3, "simplify") & z3::tactic(Z3, "bit-blast") &
      z3::tactic(Z3, "sat");
  z3::solver Solver = BitBlast.mk_solver();
  Solver.set("rlimit", ResourceLimit);
  Solver.add(Terms.translate(A) != Terms.translate(B));
  for (const Byte &Fact : Given.NonZero)
    Solver.add(Terms.translate(BytesRef(Fact)) != 0);
  switch (Solver.check()) {
  case z3::unsat:
    return {};
  case z3::sat:
    return {Proof::Different, "", Terms.inputsIn(Solver.get_model())};
  default:
    return {Proof::Unknown, "the solver reached its limit"};
  }
}

} // namespace

/// The proof with each input byte replaced.
static Proof renumbered(Proof Found, function_ref<Byte(Byte)> NumberOf) {
  for (const auto [B, Value] : std::exchange(Found.Counterexample, {}))
    Found.Counterexample[NumberOf(B)] = Value;
  return Found;
}

Proof askSolver(BytesRef A, BytesRef B, const Terms &Table,
                const ProofAssumptions &Given) {
  const Question Asked(A, B, Table, Given);
  if (Asked.IsCut)
    return ask(A, B, Table, Given);
  thread_local StringMap<Proof> Answers;
  const auto [Entry, IsNew] = Answers.try_emplace(Asked.Text);
  if (IsNew)
    Entry->second = renumbered(ask(A, B, Table, Given), [&](Byte Input) {
      return Asked.Numbers.lookup(Input);
    });
  return renumbered(Entry->second, [&](unsigned Number) {
    return Asked.Numbers.begin()[Number].first;
  });
}

} // namespace simdtidy
