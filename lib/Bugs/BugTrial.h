// One run of a function that is searched for bugs, and what it did.

#ifndef SIMD_TIDY_BUGS_BUGTRIAL_H
#define SIMD_TIDY_BUGS_BUGTRIAL_H

#include "Verify/PairRun.h"

namespace simdtidy::exact {

struct TrialAccess {
  Label At = 0;
  unsigned Size = 0, Alignment = 1;
  bool Writes = false, IsVector = false;
  CodePlace Place;
  const CodeBlock *Block = nullptr;
};

/// A number that the function returns, or stores in its caller's memory.
struct TrialOutput {
  /// For the result, only the offset in it.
  Label At = 0;
  const CType *Type = nullptr;
  Number Value;
  CodePlace Place;

  bool isOfResult() const { return !areaOf(At); }
};

/// The bytes of one array that a run touches.
struct TouchedBytes {
  int64_t First = 0, End = 0, Count = 0;
  bool operator==(const TouchedBytes &) const = default;
};

/// The places that it gives are in the function's own text.
class BugTrial : RunWatcher {
public:
  using StepListener = std::function<void(const BuiltinCall &)>;

  BugTrial(Pairing &Pair, InputShape Shape, std::optional<InputData> Data,
           StepListener Listener);

  const Execution &ran() const { return Run.Other; }
  const TrialOutput *outputAt(Label At) const;
  /// Of the last store that holds the byte, or else of the last load.
  CodePlace placeOf(Label Byte) const;

  PairRun Run;
  /// The input is allowed, and the run took no step whose result C leaves open.
  bool Counts = false;
  /// It counts, and came to its end.
  bool Returned = false;
  /// To the caller's memory, in order; and the last to any.
  std::vector<TrialAccess> Accesses;
  TrialAccess Latest;
  /// In order. There are none unless it returned.
  std::vector<TrialOutput> Outputs;
  /// By area.
  std::map<uint32_t, TouchedBytes> Touched;
  /// The result of the last arithmetic on vectors, and where that is.
  ByteRefs LastVector;
  CodePlace OfLastVector;
  /// The lanes of the first such step, in bytes, and the widest vector.
  unsigned FirstLane = 0, Widest = 0;
  /// How many such steps there were.
  unsigned VectorSteps = 0;

private:
  void stepped(const BuiltinCall &Call) override;
  void accessed(const Executor &By, uint64_t Address, const Register &Value,
                unsigned Alignment, bool Writes) override;
  void addOutputs();

  StepListener Listener;
};

/// Whether the step works on the lanes of vectors, as opposed to moving them.
bool isVectorArithmetic(const BuiltinCall &Call);

} // namespace simdtidy::exact

#endif
