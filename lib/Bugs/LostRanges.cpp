// Results that the code's own ranges show to be lost. They are looked for in
// each step of a run on symbols.
#include "Bugs/Finders.h"
#include "Exact/Valuation.h"
#include "Verify/Proving.h"
#include "Verify/Wordings.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy::exact {

namespace {

constexpr unsigned Samples = 14;
/// Where a count could be smaller, a sum of more inputs may be meant to fit.
constexpr size_t FewInputs = 8, LargestCone = 2000;

bool hasUndefined(const Register &Value) {
  return is_contained(Value.Bytes, UndefinedRef);
}
bool isLiteral(const Register &Value) {
  return all_of(Value.Bytes, [](ByteRef Each) { return Each < UndefinedRef; });
}
StringRef opcodeOf(const BuiltinCall &Call) {
  return Call.Step.Name.take_while([](char C) { return C != '.'; });
}

class RangeWatcher {
public:
  explicit RangeWatcher(BugSubject &Subject) : Subject(Subject) {}

  void watch(const BuiltinCall &Call);
  MaybeBug report(BugTrial &Ran);
  MaybeBug reportClamp();

private:
  /// A step in lanes that are too narrow, and what wider lanes would give.
  struct NarrowStep {
    Number Got, Wanted;
    unsigned Bits = 0;
    CodePlace Place, OfUse;
  };

  void watchConstant(const BuiltinCall &Call);
  void watchUses(const BuiltinCall &Call);
  void watchSum(const BuiltinCall &Call);
  MaybeBug reportOverflow(BugTrial &Ran, const NarrowStep &Step);
  MaybeBug reportCarry(BugTrial &Ran, const NarrowStep &Step);

  BugSubject &Subject;
  /// By line and column: what is said of a step, as long as it holds each time.
  MapVector<std::pair<unsigned, unsigned>, std::pair<CodePlace, std::string>>
      Constant;
  /// The size of the lanes that a number was made in.
  DenseMap<ExprId, unsigned> MadeIn;
  /// By the number that the step gives.
  MapVector<ExprId, NarrowStep> Overflows, Carries;
  CodePlace OfClamp;
};

std::string sayOfCompare(const BuiltinCall &Call) {
  const auto Predicate = static_cast<CmpInst::Predicate>(Call.Step.Numbers[0]);
  const bool IsSecond = isLiteral(Call[1]);
  const Register Data = Call[!IsSecond], Limit = Call[IsSecond];
  const bool Signed = CmpInst::isSigned(Predicate);
  // Such a test of the sign is a harmless way to extend a number.
  if (!isLiteral(Limit) || isLiteral(Data) || !all_equal(Call.Out.Bytes) ||
      Limit.any() == 0 || Limit.any() == -1)
    return "";
  Wide Least = Data.get(0, Signed).least(), Greatest = Least;
  for (unsigned Lane = 0; Lane < Data.count(); ++Lane) {
    Least = std::min(Least, Data.get(Lane, Signed).least());
    Greatest = std::max(Greatest, Data.get(Lane, Signed).greatest());
  }
  return formatv("this compare is {0} true: its {1} lanes hold {2} to {3}, and "
                 "are compared with {4}",
                 Call.Out.Bytes[0] ? "always" : "never",
                 Signed ? "signed" : "unsigned", decimal(Least),
                 decimal(Greatest), decimal(Limit.get(0, Signed).value()));
}

bool isShift(StringRef Name) {
  return is_contained({"shl", "lshr", "ashr"}, Name) ||
         (Name.starts_with("llvm.x86.") &&
          (Name.contains(".psll") || Name.contains(".psrl") ||
           Name.contains(".psra")));
}

/// Only in the function's own text. A helper may be meant for wider values.
void RangeWatcher::watchConstant(const BuiltinCall &Call) {
  const bool IsCompare = Call.Step.Name == "icmp";
  if ((!IsCompare && !isShift(Call.Step.Name)) || !Call.Run.isInOwnText())
    return;
  std::string Said;
  if (!isLiteral(Call.Out))
    Said = "";
  else if (IsCompare)
    Said = sayOfCompare(Call);
  else if (Call.Step.Operands[1].IsConstant && !isLiteral(Call[0]) &&
           all_of(Call.Out.Bytes, [](ByteRef Each) { return Each == 0; }))
    Said = formatv("this shift by {0} always gives zero: its {1}-bit lanes "
                   "hold at most {2}",
                   decimal(Call[1].u().value()), Call[0].Bits,
                   decimal(Call[0].u().greatest()));
  const CodePlace Place = *Call.Run.OwnPlace;
  auto &[Where, Known] =
      Constant.try_emplace({Place.Line, Place.Column}, Place, Said)
          .first->second;
  if (Said.empty())
    Known.clear();
}

/// Notes the steps whose results are read as wider lanes.
void RangeWatcher::watchUses(const BuiltinCall &Call) {
  const bool Extends = Call.Step.Name == "zext" || Call.Step.Name == "sext";
  for (size_t Index = 0; Index < std::min<size_t>(Call.size(), 2); ++Index) {
    const Register Operand = Extends ? Call.Out : Call[Index];
    if (Operand.Bits > 64 || hasUndefined(Operand))
      continue;
    const Number Lane = Operand.any();
    if (auto *Carry = Carries.find(Lane.id());
        Carry != Carries.end() && Operand.Bits > Carry->second.Bits)
      Carry->second.OfUse = *Call.Run.OwnPlace;
    if (Lane.op() != Operator::WrapUnsigned &&
        Lane.op() != Operator::WrapSigned)
      continue;
    if (auto *Wrapped = Overflows.find(Lane.operand(0).id());
        Wrapped != Overflows.end() && Operand.Bits > Wrapped->second.Bits &&
        Lane.operand(1) == Wrapped->second.Bits) {
      Wrapped->second.Got = Lane;
      Wrapped->second.OfUse = *Call.Run.OwnPlace;
    }
  }
}

void RangeWatcher::watchSum(const BuiltinCall &Call) {
  const StringRef Opcode = opcodeOf(Call);
  const unsigned Bits = Call.Out.Bits;
  if (!is_contained({"add", "sub", "mul"}, Opcode) || Bits > 32)
    return;
  const CodePlace Place = *Call.Run.OwnPlace;
  if (const Number Exact = Call.Out.any();
      Exact.greatest() > greatestOf(Bits, true))
    Overflows.try_emplace(Exact.id(), NarrowStep{0, Exact, Bits, Place});
  const auto IsWide = [&](size_t Index) {
    return MadeIn.lookup(Call[Index].as(2 * Bits).any().id()) == 2 * Bits;
  };
  if (Opcode == "mul" || (!IsWide(0) && !IsWide(1)))
    return;
  const Number A = Call[0].as(2 * Bits).any(), B = Call[1].as(2 * Bits).any(),
               Got = Call.Out.as(2 * Bits).any();
  if (!Got.isConstant() && (IsWide(0) || A.isConstant()) &&
      (IsWide(1) || B.isConstant()))
    Carries.try_emplace(
        Got.id(),
        NarrowStep{Got, Opcode == "add" ? A + B : A - B, Bits, Place});
}

void RangeWatcher::watch(const BuiltinCall &Call) {
  if (!isVectorArithmetic(Call) || Call.Out.Bits > 64 ||
      any_of(seq(Call.size()), [&](size_t Index) {
        return hasUndefined(Call[Index]) || Call[Index].Bits > 64;
      }))
    return;
  watchConstant(Call);
  if (Call.Out.Bits < 8)
    return;
  watchUses(Call);
  watchSum(Call);
  if (const Number Made = Call.Out.any();
      !Made.isConstant() && !is_contained({"and", "or", "xor"}, Call.Step.Name))
    MadeIn.try_emplace(Made.id(), Call.Out.Bits);
  if (Call.size() >= 2 && Call.Step.Name.contains(".min.p"))
    for (const size_t Index : {0, 1})
      if (isLiteral(Call[Index]) && Call[Index].f().toDouble() == 0x1p31)
        OfClamp = *Call.Run.OwnPlace;
}

/// "src[0] = 255, src[1] = 0", for the first few.
std::string inputsText(BugSubject &Subject, BugTrial &Ran, const Number &Of,
                       const Valuation &Values) {
  constexpr size_t MostShown = 4;
  const std::vector<ExprId> Inputs = inputsOf(Of);
  std::string Text;
  for (const ExprId Id : ArrayRef(Inputs).take_front(MostShown))
    Text += (Text.empty() ? "" : ", ") +
            Subject.nameOf(Ran.Run.Table[Id].Label) + " = " +
            decimal(Values[Id]);
  return Text + (Inputs.size() > MostShown ? " and so on" : "");
}

/// The inputs must be bytes, whose whole range is used, and the factors
/// constants: weights from memory may be known to be small.
MaybeBug RangeWatcher::reportOverflow(BugTrial &Ran, const NarrowStep &Step) {
  const ExprTable &Table = Ran.Run.Table;
  const std::vector<ExprId> Cone =
      Table.coneOf({Step.Wanted.id()}, LargestCone);
  const auto IsDoubtful = [&](ExprId Id) {
    const Expression &Each = Table[Id];
    if (Each.Op == Operator::Input)
      return Each.DependsOn != OnData ||
             Each.Known.Greatest - Each.Known.Least > UINT8_MAX ||
             Subject.Pair.Model.region(areaOf(Each.Label))->Type->Size != 1;
    return Each.Op == Operator::Multiply &&
           Each.Operands[0] != Each.Operands[1] &&
           Table[Each.Operands[0]].DependsOn &&
           Table[Each.Operands[1]].DependsOn;
  };
  if (Step.Bits == 8 || Cone.empty() || any_of(Cone, IsDoubtful) ||
      (Subject.has(SizeVariable::Count) &&
       inputsOf(Step.Wanted).size() > FewInputs))
    return std::nullopt;
  Valuation Values(Table, {Step.Wanted, Step.Got});
  for (unsigned Sample = 1; Sample < Samples; ++Sample) {
    Values.run([&](const Expression &Input) {
      return sampleOf(Ran.Run, Input, Sample);
    });
    if (Values.of(Step.Wanted) > Values.of(Step.Got))
      return BugReport{
          CheckKind::BugRange,
          Step.Place,
          formatv("this overflows its {0}-bit lanes before they are widened: "
                  "for {1} it gives {2}, not {3}",
                  Step.Bits, inputsText(Subject, Ran, Step.Wanted, Values),
                  decimal(Values.of(Step.Got)),
                  decimal(Values.of(Step.Wanted))),
          {{Step.OfUse, "the wider lanes are used here"}}};
  }
  return std::nullopt;
}

MaybeBug RangeWatcher::reportCarry(BugTrial &Ran, const NarrowStep &Step) {
  if (any_of(inputsOf(Step.Wanted),
             [&](ExprId Id) { return Ran.Run.Table[Id].DependsOn == OnJunk; }))
    return std::nullopt;
  Valuation Values(Ran.Run.Table, {Step.Wanted, Step.Got});
  const auto ValueOf = [&](const Number &Of) {
    return wrapped(Values.of(Of), 2 * Step.Bits, true).value();
  };
  for (unsigned Sample = 0; Sample < 4 * Samples; ++Sample) {
    PairRun Data(Subject.Pair, Subject.Pair.Given, Ran.Run.Shape,
                 Subject.modest(Sample));
    Values.run([&](const Expression &Input) {
      return Data.valueOf(Subject.Pair.Model.elementAt(Input.Label)).value();
    });
    if (ValueOf(Step.Got) != ValueOf(Step.Wanted))
      return BugReport{
          CheckKind::BugRange,
          Step.Place,
          formatv("this works on {0}-bit lanes between steps on {1}-bit lanes, "
                  "and loses a carry: for {2} it gives {3}, not {4}",
                  Step.Bits, 2 * Step.Bits,
                  inputsText(Subject, Ran, Step.Wanted, Values),
                  decimal(ValueOf(Step.Got)), decimal(ValueOf(Step.Wanted))),
          {{Step.OfUse, "the wider lanes are used here"}}};
  }
  return std::nullopt;
}

MaybeBug RangeWatcher::report(BugTrial &Ran) {
  // A selector may have been given a value that no caller gives, and data that
  // steers the code has been held at one value.
  if (Subject.has(SizeVariable::Selector) ||
      any_of(Subject.Pair.Sizes, [&](const SizeVariable &Each) {
        return Subject.Pair.Model.region(areaOf(Each.At))->Is !=
               InputRegion::Parameter;
      }))
    return std::nullopt;
  for (const auto &[Place, Said] : make_second_range(Constant))
    if (!Said.empty())
      return BugReport{CheckKind::BugRange, Place, Said};
  std::set<std::pair<unsigned, unsigned>> Tried;
  const auto IsNew = [&](const NarrowStep &Step) {
    return Step.OfUse &&
           Tried.insert({Step.Place.Line, Step.Place.Column}).second;
  };
  for (const NarrowStep &Each : make_second_range(Overflows))
    if (MaybeBug Found = IsNew(Each) ? reportOverflow(Ran, Each) : std::nullopt)
      return Found;
  for (const NarrowStep &Each : make_second_range(Carries))
    if (MaybeBug Found = IsNew(Each) ? reportCarry(Ran, Each) : std::nullopt)
      return Found;
  return std::nullopt;
}

MaybeBug RangeWatcher::reportClamp() {
  if (!OfClamp)
    return std::nullopt;
  const auto With = [&](double Large) {
    return Subject.runToEnd(Subject.Usual.front()->Run.Shape,
                            Subject.picked(0, [=](const InputElement &Each) {
                              return Each.Class->Type->Is == CType::Float
                                         ? Large
                                         : 1;
                            }));
  };
  const TrialPtr Huge = With(1e10), Small = With(0.5);
  if (!Huge || !Small)
    return std::nullopt;
  for (const TrialOutput &Each : Huge->Outputs)
    if (const TrialOutput *Plain = Small->outputAt(Each.At);
        Plain && Each.Type->Least < 0 && Each.Value == Each.Type->Least &&
        Plain->Value.value() >= 0)
      return BugReport{
          CheckKind::BugRange,
          OfClamp,
          formatv("this limit is 2147483648 as a float, which no 32-bit "
                  "integer holds: for inputs of 1e10, {0} is {1}",
                  Subject.nameOf(Each.At), Subject.textOf(Each)),
          {{OfClamp, "the greatest float that fits is 2147483520"}}};
  return std::nullopt;
}

} // namespace

MaybeBug findLostRange(BugSubject &Subject, TrialPtr &Symbolic) {
  RangeWatcher Watcher(Subject);
  Symbolic =
      Subject.runToEnd(Subject.Usual.front()->Run.Shape, std::nullopt,
                       [&](const BuiltinCall &Call) { Watcher.watch(Call); });
  MaybeBug Found = Symbolic ? Watcher.report(*Symbolic) : std::nullopt;
  return Found ? Found : Watcher.reportClamp();
}

} // namespace simdtidy::exact
