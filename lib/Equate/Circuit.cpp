#include "Equate/Circuit.h"
#include "Equate/Gates.h"
#include "Exact/FloatNumbers.h"
#include "llvm/ADT/STLExtras.h"
#include <random>

using namespace llvm;

namespace simdtidy::exact {
namespace {

using enum Operator;

/// A conflict counts once more for each so many gates.
constexpr uint64_t GatesInASmallCircuit = 4000;
/// Building so many gates takes as long as one conflict.
constexpr uint64_t GatesPerConflict = 12;
/// More float steps than this are not told that equal operands give equal
/// results.
constexpr size_t MostFloatSteps = 40;

struct ConflictCounter : CaDiCaL::Learner {
  bool learning(int /*Size*/) override {
    ++Conflicts;
    return false;
  }
  void learn(int /*Literal*/) override {}
  uint64_t Conflicts = 0;
};

/// Each step gets only the low bits that its users read.
class Circuit {
public:
  Circuit(const SolverQuestion &Asked, Gates &Make)
      : Asked(Asked), Make(Make), Widths(Asked.Steps.size()),
        Built(Asked.Steps.size(), {Low}) {}

  /// False if it takes more gates than that.
  bool build(size_t MostGates);
  const Wires &wiresOf(ExprId Id) const { return Built[Id]; }

private:
  static constexpr unsigned All = 128;
  void demand(ExprId Id, unsigned Width) {
    const Expression &E = Asked.Steps[Id];
    Widths[Id] = std::max(Widths[Id],
                          std::min(E.Op == Input || E.Op == Float ? All : Width,
                                   E.Known.width()));
  }
  void demandOperands(const Expression &E, unsigned Width);
  Wires ofStep(const Expression &E, unsigned Width);
  Wires ofInput(const Bounds &Known);
  void relateFloatSteps();

  const SolverQuestion &Asked;
  Gates &Make;
  std::vector<unsigned> Widths;
  std::vector<Wires> Built;
};

void Circuit::demandOperands(const Expression &E, unsigned Width) {
  const Bounds &Second = Asked.Steps[E.Operands[1]].Known;
  std::array Wanted = {All, All, All};
  if (is_contained({Add, Subtract, Multiply, And, Or, Xor}, E.Op))
    Wanted = {Width, Width, 0};
  else if (E.Op == Select)
    Wanted = {All, Width, Width};
  else if (E.Op == ShiftLeft || E.Op == ShiftRight)
    Wanted[0] = Width + (E.Op == ShiftRight ? Second.Greatest : 0);
  else if (E.Op == WrapSigned || E.Op == WrapUnsigned)
    Wanted[0] = std::min<unsigned>(Width, Second.Least);
  for (const auto [Operand, Bits] : zip(E.Operands, Wanted))
    demand(Operand, Bits);
}

Wires Circuit::ofInput(const Bounds &Known) {
  const unsigned Width = Known.width();
  Wires Bits = Wires::of(Known.Ones, Width);
  for (unsigned At = 0; At < Width; ++At)
    if ((Known.Unknown >> At) & 1)
      Bits[At] = Make.fresh();
  Make.require({-Make.isLess(Bits, Wires::of(Known.Least, Width))});
  Make.require({-Make.isLess(Wires::of(Known.Greatest, Width), Bits)});
  return Bits;
}

Wires Circuit::ofStep(const Expression &E, unsigned Width) {
  const Wires &A = Built[E.Operands[0]], &B = Built[E.Operands[1]];
  Wires Bits;
  switch (E.Op) {
  case Constant:
    return Wires::of(E.Known.Least, Width);
  case Input:
  case Float:
    return ofInput(E.Known);
  case Add:
    return Make.add(A, B, Width);
  case Subtract:
    return Make.add(A, B.inverted(), Width, High);
  case Multiply:
    return Make.multiply(A, B, Width);
  case Divide:
    return Make.divide(A, B).first.resized(Width);
  case Remainder:
    return Make.divide(A, B).second.resized(Width);
  case And:
  case Or:
  case Xor:
    for (unsigned At = 0; At < Width; ++At)
      Bits.push_back(E.Op == And  ? Make.both(A.at(At), B.at(At))
                     : E.Op == Or ? Make.either(A.at(At), B.at(At))
                                  : Make.differ(A.at(At), B.at(At)));
    return Bits;
  case ShiftLeft:
  case ShiftRight:
    return Make.shift(A, B, E.Op == ShiftLeft, Width);
  case Less:
    return {Make.isLess(A, B)};
  case Equal:
    return {Make.isEqual(A, B)};
  case Min:
    return Make.pick(Make.isLess(A, B), A, B, Width);
  case Max:
    return Make.pick(Make.isLess(A, B), B, A, Width);
  case WrapUnsigned:
  case WrapSigned:
    Bits = A.resized(Asked.Steps[E.Operands[1]].Known.Least);
    if (E.Op == WrapUnsigned)
      Bits.push_back(Low);
    return Bits.resized(Width);
  case Select:
    return Make.pick(A.back(), B, Built[E.Operands[2]], Width);
  case Abs:
    return Make.negatedIf(A.back(), A, Width);
  }
  llvm_unreachable("every operator has gates");
}

void Circuit::relateFloatSteps() {
  std::vector<ExprId> Steps;
  for (const auto [Id, E] : enumerate(Asked.Steps))
    if (E.Op == Float && Widths[Id])
      Steps.push_back(Id);
  if (Steps.size() > MostFloatSteps)
    return;
  for (const ExprId One : Steps)
    for (const ExprId Other : Steps) {
      const Expression &A = Asked.Steps[One], &B = Asked.Steps[Other];
      if (One >= Other || A.Step != B.Step)
        continue;
      const auto Same = [&](unsigned Left, unsigned Right) {
        return Make.isEqual(Built[A.Operands[Left]], Built[B.Operands[Right]]);
      };
      Wire Alike = Make.both(Same(0, 0), Same(1, 1));
      if (A.Step.Is <= FloatStep::MultiplyAdd)
        Alike = Make.either(Alike, Make.both(Same(0, 1), Same(1, 0)));
      Make.require(
          {-Alike, -Same(2, 2), Make.isEqual(Built[One], Built[Other])});
    }
}

bool Circuit::build(size_t MostGates) {
  demand(Asked.Left, Asked.Bits);
  demand(Asked.Right, Asked.Bits);
  for (const ExprId Truth : Asked.Given)
    demand(Truth, All);
  for (ExprId Id = Widths.size(); Id-- > 1;)
    if (Widths[Id])
      demandOperands(Asked.Steps[Id], Widths[Id]);
  for (ExprId Id = 1; Id < Widths.size() && Make.size() <= MostGates; ++Id) {
    if (!Widths[Id])
      continue;
    const Bounds &Known = Asked.Steps[Id].Known;
    Built[Id] = ofStep(Asked.Steps[Id], Widths[Id]);
    for (auto [At, Bit] : enumerate(Built[Id]))
      if (!((Known.Unknown >> At) & 1))
        Bit = (Known.Ones >> At) & 1 ? High : Low;
  }
  if (Make.size() > MostGates)
    return false;
  relateFloatSteps();
  for (const ExprId Truth : Asked.Given)
    Make.require({Built[Truth].back()});
  Make.require({-Make.isEqual(Built[Asked.Left].resized(Asked.Bits),
                              Built[Asked.Right].resized(Asked.Bits))});
  return true;
}

/// Most questions that have an answer have many, and a few guesses find one.
std::optional<std::vector<Wide>> guessAnswer(const SolverQuestion &Asked) {
  constexpr unsigned Guesses = 48;
  std::mt19937_64 Random(1);
  std::vector<Wide> Values(Asked.Steps.size());
  for (unsigned Guess = 0; Guess < Guesses; ++Guess) {
    for (const auto [E, Value] : zip(Asked.Steps, Values)) {
      const Wide A = Values[E.Operands[0]], B = Values[E.Operands[1]],
                 C = Values[E.Operands[2]];
      const Wide Span = E.Known.Greatest - E.Known.Least;
      Value = E.Op == Float   ? calculateFloat(E.Step, A, B, C)
              : E.Op != Input ? calculate(E.Op, A, B, C)
                              : E.Known.Least + (Guess % 2 && Random() % 2
                                                     ? Span * (Random() % 2)
                                                     : Random() % (Span + 1));
      // Inputs of a cut are not free of each other, so a step may leave its
      // bounds.
      Value = std::clamp<Wide>((Value & E.Known.Unknown) | E.Known.Ones,
                               E.Known.Least, E.Known.Greatest);
    }
    if (wrapped(Values[Asked.Left], Asked.Bits, false) !=
            wrapped(Values[Asked.Right], Asked.Bits, false) &&
        all_of(Asked.Given, [&](ExprId Truth) { return Values[Truth] < 0; }))
      return Values;
  }
  return std::nullopt;
}

} // namespace

SolverAnswer solve(const SolverQuestion &Asked, uint64_t MostWork) {
  if (std::optional<std::vector<Wide>> Values = guessAnswer(Asked))
    return {SolverAnswer::Different, std::move(*Values),
            1 + (Asked.Steps.size() / GatesPerConflict)};
  CaDiCaL::Solver Solver;
  Solver.set("quiet", 1);
  Gates Make(Solver);
  Circuit Whole(Asked, Make);
  const bool Fits = Whole.build(MostWork * GatesPerConflict / 2);
  SolverAnswer Answer{.Work = 1 + (Make.size() / GatesPerConflict)};
  if (!Fits)
    return Answer;

  const uint64_t Weight = 1 + (Make.size() / GatesInASmallCircuit);
  ConflictCounter Counter;
  Solver.reserve(Make.size());
  Solver.connect_learner(&Counter);
  Solver.limit("conflicts", MostWork / Weight);
  constexpr int Satisfiable = 10;
  const int Status = Solver.solve();
  Solver.disconnect_learner();
  Answer.Work += Counter.Conflicts * Weight;
  if (Status)
    Answer.Is =
        Status == Satisfiable ? SolverAnswer::Different : SolverAnswer::Equal;
  for (ExprId Id = 0; Status == Satisfiable && Id < Asked.Steps.size(); ++Id) {
    const Wires &Bits = Whole.wiresOf(Id);
    const auto IsSet = [&](Wire Bit) {
      return (Solver.val(std::abs(Bit)) > 0) == (Bit > 0);
    };
    Wide Value = -Wide{IsSet(Bits.back())};
    for (const Wire Bit : reverse(Bits))
      Value = (Value << 1) | Wide{IsSet(Bit)};
    Answer.Values.push_back(Value);
  }
  return Answer;
}

} // namespace simdtidy::exact
