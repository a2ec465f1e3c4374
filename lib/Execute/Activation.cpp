// The order in which a function's blocks run, and the merging of branches.
#include "Exact/Rewriting.h"
#include "Exact/Valuation.h"
#include "Execute/Executor.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace simdtidy::exact {

constexpr unsigned MostCallDepth = 200;
/// An expression takes as long to make as so many steps on constants.
constexpr unsigned StepsPerExpression = 3;

/// One call of one function.
class Executor::Activation {
public:
  Activation(Executor &Run, const Routine &Code, std::vector<ByteRef> &Frame,
             const Register &Result)
      : Run(Run), Code(Code), Frame(Frame), Result(Result) {}

  Register operator[](const ValueSlot &Slot) const {
    return {
        Run,
        {(Slot.IsConstant ? constants() : Frame.data()) + Slot.At, Slot.Size},
        Slot.Bits};
  }
  void run();

private:
  /// A block that will run, with the values of its phis so far.
  struct Waiting {
    const CodeEdge *By;
    Guard Under;
    ByteRefs Values;
  };

  // No step writes to an operand.
  ByteRef *constants() const {
    return const_cast<ByteRef *>(Code.Constants.data());
  }
  void runSteps(const CodeBlock &Block);
  void runInOpenWorld(BuiltinCall &Call);
  bool beginsPass(const CodeBlock &Block, bool IsFirst) const;
  void leave(const CodeBlock &Block);
  void branch(const CodeBlock &Block, const Number &Test);
  bool endsThere(const CodeBlock &Block, const Number &When);
  void follow(const CodeEdge &Edge, Guard Under);
  bool countsWithScalars(const CodeBlock &Block, const Number &Test);

  Executor &Run;
  const Routine &Code;
  std::vector<ByteRef> &Frame;
  const Register &Result;
  /// The next to run is last.
  SmallVector<Waiting, 4> Queue;
  Guard HasReturned = Never;
  SmallDenseMap<const CodeBlock *, SmallVector<ExprId, 3>> TestsOfScalars;
};

void Executor::Activation::follow(const CodeEdge &Edge, Guard Under) {
  if (Under == Never)
    return;
  auto *At = find_if(
      Queue, [&](const Waiting &Each) { return Each.By->Turn <= Edge.Turn; });
  if (At == Queue.end() || At->By->Turn != Edge.Turn) {
    At = Queue.insert(At, Waiting{&Edge, Under});
    for (const ValueSlot &Value : Edge.Values)
      append_range(At->Values, (*this)[Value].Bytes);
    return;
  }
  At->Under = Run.Guards.either(At->Under, Under);
  if (Edge.Values.empty())
    return;
  const Number IsThisWay =
      Run.Guards.truthOf(Run.Guards.given(Under, At->Under));
  MutableArrayRef<ByteRef> Rest = At->Values;
  for (const ValueSlot &Value : Edge.Values) {
    const Register Merged(Run, Rest.take_front(Value.Size), Value.Bits);
    Merged.setChoice(IsThisWay, (*this)[Value], Merged);
    Rest = Rest.drop_front(Value.Size);
  }
}

bool Executor::Activation::endsThere(const CodeBlock &Block,
                                     const Number &When) {
  if (Block.Ends == CodeBlock::FailsAssertion)
    Run.assume(~When);
  else if (Block.Ends == CodeBlock::Aborts)
    Run.fault(When, {.Is = RunFault::Aborts, .What = "ends the program"});
  return Block.Ends >= CodeBlock::FailsAssertion;
}

/// A branch that keeps asking new things of scalars is a loop that they bound.
bool Executor::Activation::countsWithScalars(const CodeBlock &Block,
                                             const Number &Test) {
  if (Test.dependsOn() != OnScalar)
    return false;
  if (deniedBy(Test).value_or(Test).op() == Operator::Equal)
    Run.noteSelector(Test);
  SmallVector<ExprId, 3> &Tests = TestsOfScalars[&Block];
  if (!is_contained(Tests, Test.id()))
    Tests.push_back(Test.id());
  return Tests.size() >= 3 && Run.needsSizes(Test);
}

void Executor::Activation::branch(const CodeBlock &Block, const Number &Test) {
  const CodeEdge &Then = Block.Edges[0], &Else = Block.Edges[1];
  if (Test.isConstant())
    return follow(Test == 0 ? Else : Then, Run.Current);
  if (endsThere(Code.Blocks[Then.To], Test))
    return follow(Else, Run.Current);
  if (endsThere(Code.Blocks[Else.To], ~Test))
    return follow(Then, Run.Current);
  if (!Run.Open && countsWithScalars(Block, Test))
    return;
  if (Code.IsIrreducible) {
    Run.constant(Test, "a branch in a loop with two entries");
    return;
  }
  const Guard Holds = Run.Guards.of(Run.Open ? Run.Open->decide(Test) : Test);
  follow(Then, Run.Guards.both(Run.Current, Holds));
  follow(Else, Run.Guards.unless(Run.Current, Holds));
}

void Executor::Activation::leave(const CodeBlock &Block) {
  if (endsThere(Block, -1))
    return;
  if (Block.Edges.size() == 2)
    return branch(Block, (*this)[Block.Last].s());
  if (Block.Ends != CodeBlock::Returns)
    return follow(Block.Edges[0], Run.Current);
  if (Block.Last.Size && HasReturned == Never)
    Result.copy((*this)[Block.Last]);
  else if (Block.Last.Size == Result.Bytes.size() && Block.Last.Size)
    Result.setChoice(Run.Guards.truthOf(Run.Current), (*this)[Block.Last],
                     Result);
  HasReturned = Always;
}

/// A builtin gives up before it has any effect. The world then takes its step.
void Executor::Activation::runInOpenWorld(BuiltinCall &Call) {
  Execution::Ending &Ends = Run.Outcome.Ends;
  if (Call.Step.Has != CodeStep::Ordered) {
    Call.Step.Does.Run(Call);
    if (Ends == Execution::Returned || Ends == Execution::TooLong)
      return;
  }
  Ends = Execution::Returned;
  Run.Open->perform(Call, Run.Current);
}

bool Executor::Activation::beginsPass(const CodeBlock &Block,
                                      bool IsFirst) const {
  return Run.Open->beginPass(
      Block, IsFirst,
      map_to_vector(Block.Phis,
                    [&](const ValueSlot &Phi) { return (*this)[Phi]; }),
      Run.Current);
}

void Executor::Activation::runSteps(const CodeBlock &Block) {
  Execution &Outcome = Run.Outcome;
  for (const CodeStep &Step : Block.Steps) {
    if (Step.Place)
      Run.Place = &Step.Place;
    if (Step.Outermost && Run.Depth == 1)
      Run.OwnPlace = &Step.Outermost;
    Run.Running = &Block;
    const ExprId Before = Run.Table.size();
    if (Before > 1 &&
        (Outcome.Origins.empty() || Outcome.Origins.back().first < Before))
      Outcome.Origins.emplace_back(Before, Run.Place);
    else if (Before > 1)
      Outcome.Origins.back().second = Run.Place;
    BuiltinCall Call(Run, Step, Frame.data(), constants());
    Run.Open ? runInOpenWorld(Call) : Step.Does.Run(Call);
    Outcome.Steps += 1 + (Step.Result.Size / 8 / 2);
    if (!Step.Target)
      Outcome.Steps += StepsPerExpression * (Run.Table.size() - Before);
    if (Run.hasStopped())
      return;
    if (Run.Watcher)
      Run.Watcher->stepped(Call);
  }
}

void Executor::Activation::run() {
  static const CodeEdge Entry;
  for (Queue.push_back({&Entry, Run.Current});
       !Queue.empty() && !Run.hasStopped();) {
    const CodeBlock &Block = Code.Blocks[Queue.back().By->To];
    Run.Current = Queue.back().Under;
    if (!Block.Phis.empty())
      copy(Queue.back().Values, Frame.begin() + Block.Phis.front().At);
    const bool IsFirst = !Queue.pop_back_val().By->leadsBack();
    if (Run.Open && Block.IsLoopHeader && !beginsPass(Block, IsFirst))
      continue;
    if (Block.HasVectors || Run.Open)
      Run.Outcome.Covered.insert(&Block);
    runSteps(Block);
    if (Block.Place && !Run.hasStopped())
      Run.Place = &Block.Place;
    const size_t Before = Run.Table.size();
    if (!Run.hasStopped())
      leave(Block);
    Run.Outcome.Steps += 1 + (StepsPerExpression * (Run.Table.size() - Before));
    if (Run.Outcome.Steps + Run.Guards.work() > Run.MostSteps)
      Run.stop(Execution::TooLong);
  }
}

void Executor::call(const Global *Named, ArrayRef<Register> Arguments,
                    const Register &Result) {
  const Global *Function = Links[Named].Definition;
  if (!Function)
    return stop(Execution::Unsupported,
                "a call of " + Named->SourceName +
                    ", which has no body in C or C++ here");
  const Routine &Code = Function->Code;
  if (Code.Parameters.size() != Arguments.size() ||
      any_of(zip(Code.Parameters, Arguments), [](const auto &Pair) {
        return std::get<0>(Pair).Size != std::get<1>(Pair).Bytes.size();
      }))
    return stop(Execution::Unsupported,
                "a call of " + Named->SourceName +
                    " that does not match its parameters");
  if (Depth == MostCallDepth)
    return stop(Execution::TooLong);

  std::vector<ByteRef> &Frame =
      Depth < Frames.size() ? Frames[Depth] : Frames.emplace_back();
  Frame.resize(std::max<size_t>(Frame.size(), Code.FrameSize + 1));
  Activation Call(*this, Code, Frame, Result);
  for (const auto [Slot, Value] : zip(Code.Parameters, Arguments))
    Call[Slot].copy(Value);
  std::ranges::fill(Result.Bytes, UndefinedRef);
  const SaveAndRestore OwnDepth(Depth, Depth + 1), OwnGuard(Current);
  const SaveAndRestore OwnTarget(IsArm, Function->Unit->IsArm);
  const size_t Locals = Stack.size();
  const CodePlace *Caller = Place;
  Call.run();
  Stack.resize(Locals);
  if (Depth > 1 && !hasStopped())
    Place = Caller;
}

Execution Executor::runIn(OpenWorld &World, const Global &Function,
                          ArrayRef<Register> Operands) && {
  Open = &World;
  Place = &Function.Place;
  ByteRefs Result(Function.Code.Result.Size);
  call(&Function, Operands, {*this, Result, Function.Code.Result.Bits});
  Outcome.Result = std::move(Result);
  return std::move(Outcome);
}

Execution Executor::run(const Global &Function,
                        ArrayRef<ByteRefs> Arguments) && {
  const Prototype &Takes = *Function.Takes;
  OwnPlace = Place = &Function.Place;
  std::deque<ByteRefs> Held;
  SmallVector<Register, 8> Operands;
  const auto Pass = [&](ArrayRef<ByteRef> Bytes) {
    ByteRefs &Own = Held.emplace_back(Bytes);
    if (Operands.size() < Function.Code.Parameters.size())
      Own.resize(Function.Code.Parameters[Operands.size()].Size, UndefinedRef);
    Operands.emplace_back(*this, Own, 8);
  };
  const auto PassCopy = [&](const ByteRefs &Bytes, const CType &Type) {
    const uint64_t Address =
        allocate(Type.Size, Type.Alignment, /*IsOnStack=*/true);
    store(Address, {*this, Bytes, 8});
    Pass(ByteRefs(8));
    Operands.back().as(64).set(0, Address);
    return Address;
  };

  const CType &Gives = *Takes.Result.Type;
  const uint64_t ResultAddress =
      Takes.Result.IsIndirect ? PassCopy({}, Gives) : 0;
  for (const auto [Parameter, Bytes] : zip(Takes.Parameters, Arguments)) {
    if (Parameter.IsIndirect)
      PassCopy(Bytes, *Parameter.Type);
    for (const uint64_t Offset : Parameter.Pieces)
      Pass(ArrayRef(Bytes).drop_front(Offset));
  }
  ByteRefs Result(Gives.Size);
  const Register Whole(
      *this, Result,
      std::min<size_t>(8 * bit_floor(std::max<size_t>(Gives.Size, 1)), 64));
  call(&Function, Operands, Whole);
  if (ResultAddress && !hasStopped())
    load(ResultAddress, Whole);
  // A bool comes back as one bit.
  if (Gives.Is == CType::Integer && Gives.Greatest == 1 && !hasStopped())
    Whole.set(0, Whole.as(1).u());
  Outcome.Result = std::move(Result);
  if (!hasStopped())
    Outcome.Place = *Place;
  return std::move(Outcome);
}

} // namespace simdtidy::exact
