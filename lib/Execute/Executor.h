// Runs a function on constants, on expressions, or on a mix. Both arms of a
// branch on data are run, each under a guard, and merged.
#ifndef SIMD_TIDY_EXECUTE_EXECUTOR_H
#define SIMD_TIDY_EXECUTE_EXECUTOR_H

#include "Execute/GuardTable.h"
#include "Execute/Linkage.h"
#include "Execute/Register.h"
#include "llvm/ADT/DenseSet.h"
#include <map>

namespace simdtidy::exact {

/// Addresses are plain numbers. Each object lies far from all others, around a
/// multiple of 2^32, whose factor is its area.
inline uint32_t areaOf(uint64_t Address) {
  return (Address + (uint64_t{1} << 31)) >> 32;
}
inline uint64_t addressOf(uint32_t Area) { return uint64_t{Area} << 32; }
/// The areas below this are the caller's.
constexpr uint32_t FirstOwnArea = 0x1000;

/// The memory and the values that a run is given.
class RunInputs {
public:
  virtual ~RunInputs() = default;
  struct Element {
    uint64_t Address = 0;
    unsigned Size = 0;
    Number Value;
  };
  /// What holds that byte at the start; nothing if no object is there.
  virtual std::optional<Element> elementAt(uint64_t Address) = 0;
  /// The value of a run's undefined byte with that number.
  virtual Number junk(unsigned Index) = 0;
  virtual uint64_t addressOfInput(const Global &Variable) = 0;
};

/// Something that C leaves undefined, or that ends the program.
struct RunFault {
  enum Kind : uint8_t { Undefined, OutOfBounds, Misaligned, Aborts };
  Kind Is = Undefined;
  Number When;
  /// "divides by zero"
  std::string What;
  CodePlace Place;
  /// Of an access, and the alignment that it needs.
  uint64_t Address = 0;
  unsigned Alignment = 0;
  /// Of the run's own object there: how it is aligned, and whether the access
  /// starts inside it or just at its end.
  unsigned ObjectAlignment = 0;
  bool IsAtEdge = false;
};

class Executor;

/// Hears what a run does.
class RunWatcher {
public:
  virtual ~RunWatcher() = default;
  virtual void stepped(const BuiltinCall &Call) = 0;
  /// Before the access is made.
  virtual void accessed(const Executor &By, uint64_t Address,
                        const Register &Value, unsigned Alignment,
                        bool Writes) = 0;
};

/// What is around a function that is run by itself, with no caller and no
/// callee. Addresses are then expressions, and no construct ends the run.
class OpenWorld : public RunInputs {
public:
  virtual Number addressOfLocal(const ObjectFacts &Local) = 0;
  virtual Number addressOfGlobal(const Global &Named) = 0;
  virtual void access(const Number &Address, const Register &Value,
                      unsigned Alignment, bool Writes, Guard Under) = 0;
  /// For a step whose meaning is not known.
  virtual void perform(const BuiltinCall &Call, Guard Under) = 0;
  /// The truth that a branch on the test goes by.
  virtual Number decide(const Number &Test) = 0;
  /// At a loop's header. It may change the phis, or say that the run goes no
  /// further this way.
  virtual bool beginPass(const CodeBlock &Header, bool IsFirst,
                         llvm::ArrayRef<Register> Phis, Guard Under) = 0;
  /// The behaviour is undefined where both hold.
  virtual void risk(const Number &When, Guard Under) = 0;
  /// The result has the exact value, as C allows no overflow.
  virtual void noteExact(const Number &Result, const Number &Exact) = 0;

private:
  std::optional<Element> elementAt(uint64_t /*Address*/) final { return {}; }
  uint64_t addressOfInput(const Global & /*Variable*/) final { return 0; }
};

/// A byte of the caller's memory.
struct MemoryCell {
  ByteRef Value = UndefinedRef;
  Guard Touched = Never, Written = Never;
  /// Of its last store, or else its first load.
  const CodePlace *Place = nullptr;
};

struct Execution {
  enum Ending : uint8_t {
    Returned,
    Excluded, ///< An assertion fails.
    Faulted,  ///< By its last fault.
    NeedsSizes,
    TooLong,
    TooSymbolic, ///< It could be run on constants.
    Unsupported,
  };
  Ending Ends = Returned;
  std::string Why;
  CodePlace Place;

  /// What it returns, and where it last did.
  ByteRefs Result;
  static constexpr unsigned PageSize = 64;
  using Page = std::array<MemoryCell, PageSize>;
  /// By their first address.
  std::map<uint64_t, Page> Pages;

  /// What its assertions say.
  std::vector<Number> Conditions;
  std::vector<RunFault> Faults;
  /// The labels of the scalar inputs that must be constants, and of those that
  /// a proof would be easier with.
  std::set<uint64_t> Sizes, Selectors;
  /// From readable() in an assumption: the first address, and the one past.
  std::vector<std::pair<uint64_t, uint64_t>> Readable;
  llvm::DenseSet<const CodeBlock *> Covered;
  /// The first expression that each place made.
  std::vector<std::pair<ExprId, const CodePlace *>> Origins;
  uint64_t Steps = 0;
  /// It has used one of the caller's addresses as a number.
  bool SeesAddresses = false;
  bool NeedsAlignment = false;
  /// Some step's result was one that C leaves open.
  bool HasOpenResults = false;
  unsigned JunkBytes = 0;

  const MemoryCell *cellAt(uint64_t Address) const;
};

class Executor : public ByteSource {
public:
  /// Strict is for a reference: signed overflow is a fault, where otherwise it
  /// wraps.
  Executor(const Linkage &Links, RunInputs &Inputs, ExprTable &Table,
           GuardTable &Guards, uint64_t MostSteps, bool IsStrict)
      : ByteSource(Table), Links(Links), Inputs(Inputs), Guards(Guards),
        MostSteps(MostSteps), IsStrict(IsStrict) {}

  /// With the bytes of each of the prototype's parameters.
  Execution run(const Global &Function, llvm::ArrayRef<ByteRefs> Arguments) &&;
  /// With the operands of the call. The world is the run's inputs.
  Execution runIn(OpenWorld &World, const Global &Function,
                  llvm::ArrayRef<Register> Operands) &&;

  // For the builtins. Each truth says when, within the current guard.

  Number junkByte() override { return Inputs.junk(Outcome.JunkBytes++); }
  Number junk(unsigned Bits);
  void stop(Execution::Ending Ends, const llvm::Twine &Why = "");
  bool hasStopped() const { return Outcome.Ends != Execution::Returned; }
  void assume(const Number &Truth);
  void fault(const Number &When, RunFault Fault);
  /// The value, except where C leaves it undefined.
  Number definedUnless(const Number &When, const Number &Value, unsigned Bits,
                       llvm::StringRef What);
  /// Stops the run unless it is a constant. The role is "a length".
  std::optional<Wide> constant(const Number &Value, llvm::StringRef Role);
  void noteSelector(const Number &Value);
  void charge(uint64_t Steps) { Outcome.Steps += Steps; }

  uint64_t allocate(uint64_t Size, unsigned Alignment, bool IsOnStack);
  uint64_t addressOfGlobal(const Global *Named);
  void load(const Number &Address, const Register &Into, unsigned Alignment = 1,
            const Number &When = -1);
  void store(const Number &Address, const Register &Value,
             unsigned Alignment = 1, const Number &When = -1);
  /// Null if it is no function's.
  const Global *functionAt(uint64_t Address);
  void call(const Global *Named, llvm::ArrayRef<Register> Arguments,
            const Register &Result);

  const Linkage &Links;
  RunInputs &Inputs;
  GuardTable &Guards;
  const uint64_t MostSteps;
  const bool IsStrict;
  OpenWorld *Open = nullptr;
  RunWatcher *Watcher = nullptr;
  Execution Outcome;
  /// The step of the first function that led here, and the block that runs.
  const CodePlace *OwnPlace = nullptr;
  const CodeBlock *Running = nullptr;
  /// Whether the step is written in the first function, not in a helper.
  bool isInOwnText() const {
    return Depth == 1 && Place->File == OwnPlace->File &&
           Place->Line == OwnPlace->Line;
  }

private:
  class Activation;

  struct OwnObject {
    uint64_t Address = 0, Size = 0;
    /// A global's are filled in when first needed.
    std::vector<ByteRef> Contents;
    /// It exists only where this holds.
    Guard Since = Always;
    const Global *Is = nullptr;
  };
  OwnObject *objectAt(uint64_t Address);
  void fillIn(OwnObject &Variable);
  MemoryCell *cellAt(uint64_t Address);
  void access(const Number &Address, const Register &Value, unsigned Alignment,
              bool Writes, Guard Under);
  void accessEach(const Number &Address, const Register &Value,
                  unsigned Alignment, bool Writes, Guard Under);
  void accessOwn(uint64_t Address, const Register &Value, bool Writes,
                 Guard Under);
  void accessInput(uint64_t Address, const Register &Value, bool Writes,
                   Guard Under);
  void resolveChoices(const Register &Loaded);
  void faultUnder(Guard Under, RunFault Fault);
  bool needsSizes(const Number &Value);

  Guard Current = Always;
  const CodePlace *Place = nullptr;
  bool IsArm = false;
  std::deque<OwnObject> Stack, Lasting;
  llvm::DenseMap<const Global *, uint64_t> Addresses;
  llvm::DenseSet<const Global *> HaveSetUp;
  llvm::DenseMap<uint64_t, Execution::Page *> PagesByAddress;
  std::deque<std::vector<ByteRef>> Frames;
  unsigned Depth = 0;
};

/// One step, as its builtin sees it.
class BuiltinCall {
public:
  BuiltinCall(Executor &Run, const CodeStep &Step, ByteRef *Frame,
              ByteRef *Constants)
      : Run(Run), Step(Step), Variant(Step.Does.Variant),
        Out(Run, {Frame + Step.Result.At, Step.Result.Size}, Step.Result.Bits),
        Frame(Frame), Constants(Constants) {}

  size_t size() const { return Step.Operands.size(); }
  Register operator[](size_t Index) const {
    const ValueSlot &Slot = Step.Operands[Index];
    return {Run,
            {(Slot.IsConstant ? Constants : Frame) + Slot.At, Slot.Size},
            Slot.Bits};
  }
  Register last() const { return (*this)[size() - 1]; }
  /// An operand that the instruction holds.
  unsigned immediate(size_t Index) const { return (*this)[Index].u().value(); }
  /// The operation on the same lane of the first operands.
  void lanewise(LaneOp Op, unsigned Param = 0) const;
  void unsupported() const { Run.stop(Execution::Unsupported, Step.Name); }

  Executor &Run;
  const CodeStep &Step;
  const int Variant;
  const Register Out;

private:
  ByteRef *Frame, *Constants;
};

/// Makes each lane of the result from those of the first and the last operand.
template <class Function> void eachFloat(BuiltinCall &C, Function ValueOf) {
  C.Out.setEach(
      [&](unsigned Lane) { return ValueOf(C[0].f(Lane), C.last().f(Lane)); });
}

} // namespace simdtidy::exact

#endif
