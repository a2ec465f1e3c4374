// What ends a run, and what it takes for granted.
#include "Execute/Executor.h"
#include "Exact/Valuation.h"

using namespace llvm;

namespace simdtidy::exact {

const MemoryCell *Execution::cellAt(uint64_t Address) const {
  const auto Found = Pages.find(Address - (Address % PageSize));
  return Found == Pages.end() ? nullptr : &Found->second[Address % PageSize];
}

void BuiltinCall::lanewise(LaneOp Op, unsigned Param) const {
  Out.setEach([&](unsigned Lane) {
    SmallVector<Register, 3> Operands;
    for (unsigned Index = 0; Index < operandCount(Op); ++Index)
      Operands.push_back((*this)[Index].lanes(Lane));
    return applyFormula(Op, Operands, Out.Bits, Param);
  });
}

void Executor::stop(Execution::Ending Ends, const Twine &Why) {
  if (hasStopped())
    return;
  Outcome.Ends = Ends;
  Outcome.Why = Why.str();
  Outcome.Place = *Place;
}

Number Executor::junk(unsigned Bits) {
  ByteRefs Bytes((Bits + 7) / 8, UndefinedRef);
  return Register(*this, Bytes, Bits).any();
}

void Executor::assume(const Number &Truth) {
  const Number Holds = Truth | ~Guards.truthOf(Current);
  if (Holds == 0)
    stop(Execution::Excluded);
  else if (!Holds.isConstant())
    Outcome.Conditions.push_back(Holds);
}

void Executor::faultUnder(Guard Under, RunFault Fault) {
  if (Open)
    return Open->risk(Fault.When, Under);
  Fault.When = Fault.When & Guards.truthOf(Under);
  if (Fault.When == 0)
    return;
  Fault.Place = *Place;
  if (Fault.When.isConstant())
    stop(Execution::Faulted, Fault.What);
  Outcome.Faults.push_back(std::move(Fault));
}

void Executor::fault(const Number &When, RunFault Fault) {
  Fault.When = When;
  faultUnder(Current, std::move(Fault));
}

Number Executor::definedUnless(const Number &When, const Number &Value,
                               unsigned Bits, StringRef What) {
  if (When == 0)
    return Value;
  Outcome.HasOpenResults |= When.isConstant();
  if (!IsStrict || What.empty())
    return choose(When, junk(Bits), Value);
  fault(When, {.What = What.str()});
  return Value;
}

static void addScalars(const Number &Value, std::set<uint64_t> &Labels) {
  for (const ExprId Input : inputsOf(Value))
    if (const Expression &E = (*Value.table())[Input]; E.DependsOn == OnScalar)
      Labels.insert(E.Label);
}

bool Executor::needsSizes(const Number &Value) {
  if (!(Value.dependsOn() & OnScalar))
    return false;
  addScalars(Value, Outcome.Sizes);
  stop(Execution::NeedsSizes);
  return true;
}

void Executor::noteSelector(const Number &Value) {
  if (Value.dependsOn() == OnScalar)
    addScalars(Value, Outcome.Selectors);
}

std::optional<Wide> Executor::constant(const Number &Value, StringRef Role) {
  if (Value.isConstant())
    return Value.value();
  if (!needsSizes(Value))
    stop(Execution::TooSymbolic, Role + " depends on data");
  return std::nullopt;
}

} // namespace simdtidy::exact
