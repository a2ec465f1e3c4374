// One version of a function, run by itself on unknowns.

#ifndef SIMD_TIDY_COMPARE_OPENRUN_H
#define SIMD_TIDY_COMPARE_OPENRUN_H

#include "Compare/OpenMemory.h"

namespace simdtidy::exact {

/// How a run gets through loops and branches. Each way covers all data.
struct Strategy {
  /// With none, a loop is proved by induction: one pass starts from unknowns,
  /// and must end alike in both versions. Branches then go either way, whatever
  /// their tests. Otherwise the tests are real, and inputs that take more
  /// passes than this are left out.
  unsigned MostPasses = 0;
  /// Induction starts only where a loop's tests stop being constant.
  bool RunsConstantPasses = false;
  /// If set, only one path is run: the first branches go these ways whatever
  /// their tests, and the rest are not taken.
  std::optional<std::vector<bool>> Path;
};

/// Each loop, with the keys of the histories that it adds to.
using LoopEffects = std::set<std::pair<const CodeBlock *, uint64_t>>;

class OpenRun : public OpenWorld {
public:
  /// The run adds to the effects. If it does, it must be made again.
  OpenRun(const Global &Function, CommonGround &Ground, Strategy How,
          LoopEffects &Effects);

  OpenMemory Memory;
  /// The values that each loop starts with, and those that a pass ends with.
  std::vector<Happening> Passes;
  /// Where each truth means that the behaviour is undefined.
  std::map<ExprId, std::pair<Number, Guard>> Risks;
  /// Some inputs were left out.
  bool IsBounded = false;
  Execution Ran;

private:
  struct LoopState {
    Guard Entered = Never;
    unsigned Count = 0;
    bool IsInductive = false;
    /// How many had been made when the pass began.
    size_t Decisions = 0;
    /// The length of each history when the pass began.
    std::map<uint64_t, size_t> Lengths;
  };

  Number junk(unsigned /*Index*/) override { return Ground.junkByte(); }
  Number addressOfLocal(const ObjectFacts &Local) override;
  Number addressOfGlobal(const Global &Named) override;
  void access(const Number &Address, const Register &Value, unsigned Alignment,
              bool Writes, Guard Under) override;
  void perform(const BuiltinCall &Call, Guard Under) override;
  Number decide(const Number &Test) override;
  bool beginPass(const CodeBlock &Header, bool IsFirst,
                 llvm::ArrayRef<Register> Phis, Guard Under) override;
  void risk(const Number &When, Guard Under) override;
  void noteExact(const Number &Result, const Number &Exact) override {
    Memory.noteExact(Result, Exact);
  }
  void notePhis(llvm::ArrayRef<Register> Phis, Guard Under);
  void beginInduction(const CodeBlock &Header, llvm::ArrayRef<Register> Phis,
                      Guard Under);

  CommonGround &Ground;
  const Strategy How;
  LoopEffects &Effects;
  std::optional<Executor> Machine;
  std::map<const CodeBlock *, LoopState> Loops;
  /// How many locals have had each key.
  std::map<uint64_t, unsigned> Locals;
  size_t Decisions = 0;
};

/// Equal for the same variable or function in both versions. A constant goes by
/// its contents, as a fix may rename or number it.
uint64_t identityOf(const Global &Named);

} // namespace simdtidy::exact

#endif
