// Both functions on one input, or on symbols for all data of one shape.
#ifndef SIMD_TIDY_VERIFY_PAIRRUN_H
#define SIMD_TIDY_VERIFY_PAIRRUN_H

#include "Equate/Equate.h"
#include "Verify/Pairing.h"

namespace simdtidy::exact {

/// A way in which the function might depart from its reference.
struct Discrepancy {
  /// In the order in which they are reported.
  enum Kind : uint8_t { Fault, Misaligned, WritesOutside, Value, ReadsOutside };
  Kind Is = Value;
  /// There is none if these are equal.
  Equation Wanted;
  /// The element or the byte. For the result, only the offset in it.
  Label At = 0;
  bool IsOfResult = false;
  /// In the function, and in the reference.
  CodePlace Place, OfReference;
  /// Of a fault.
  std::string What;
  unsigned Alignment = 0;
};

class PairRun : public RunInputs, public ByteSource {
public:
  /// With no data, it is symbolic. Inputs are made in the table, if one is
  /// given.
  PairRun(Pairing &Pair, const InputLimits &Limits, InputShape Shape,
          std::optional<InputData> Data, ExprTable *In = nullptr);

  /// False if the input does not count, or a run did not end; see Ends.
  bool run(uint64_t MostSteps);
  /// Only the function. False if the input does not count, or the run neither
  /// returned nor faulted.
  bool runAlone(uint64_t MostSteps, RunWatcher &By);
  Execution runOne(const PairSide &Side, uint64_t MostSteps, bool IsStrict,
                   llvm::ArrayRef<int64_t> Indices = {});
  /// The truth that the test gives; nothing if it does not run to its end.
  std::optional<Number> test(const PairAssumption &Assumed,
                             llvm::ArrayRef<int64_t> Indices = {});
  /// Before a side is run by itself; run() does this too.
  void narrowToShape();
  /// Less those that are plainly none.
  std::vector<Discrepancy> discrepancies();

  /// Where a byte is in this run, and the reverse.
  uint64_t addressOfLabel(Label At) const;
  Label labelOf(uint64_t Address) const;
  Number valueOf(const InputElement &Of);
  Wide draw(const InputElement &Of, ValueRange Range, unsigned Sample) const;
  /// Whether a read that the reference does not make is allowed there.
  bool isReadable(uint64_t Address);
  /// The addresses that the reference touches for some data of this shape.
  /// There are none if the data decides how far it goes, as in strlen.
  const llvm::DenseSet<uint64_t> &footprint();
  /// Each element that the run has touched, in order.
  std::vector<InputElement> touchedBy(const Execution &Side);
  /// Those of both runs, and the parameters.
  std::vector<InputElement> elements();

  Pairing &Pair;
  const InputLimits &Limits;
  const InputShape Shape;
  const std::optional<InputData> Data;

  Execution Reference, Other;
  /// How the first run that did not return ended, if any.
  Execution::Ending Ends = Execution::Returned;
  std::string Why;
  CodePlace Place;
  std::set<Label> NeededSizes;
  /// Only the inputs count on which these hold.
  std::vector<Number> Given;
  ExprId FirstOfOther = 0;
  std::vector<std::pair<uint64_t, uint64_t>> Readable;

private:
  std::optional<Element> elementAt(uint64_t Address) override;
  Number junk(unsigned Index) override;
  Number junkByte() override { return junk(Other.JunkBytes++); }
  uint64_t addressOfInput(const Global &Variable) override;
  bool goesOn(const Execution &Ran, bool IsReference);
  bool assume(const PairAssumption &Assumed, llvm::ArrayRef<int64_t> Indices);
  ValueRange rangeOf(const InputElement &Of) const;

  bool assumeOfParameters();
  bool assumeOfElements();
  bool refuse(std::string What);

  void compareValues(ByteRefs Wanted, ByteRefs Found, const CType &Type,
                     Discrepancy Blank, std::vector<Discrepancy> &Into);
  void compareMemory(std::vector<Discrepancy> &Into);
  void compareAccesses(std::vector<Discrepancy> &Into);

  std::unique_ptr<ExprTable> OwnTable;
  GuardTable Guards;
  RunWatcher *Watcher = nullptr;
  llvm::DenseMap<Label, ExprId> Symbols;
  /// What assumptions such as index[*] < n come to at these sizes.
  llvm::SmallDenseMap<const ElementClass *, ValueRange, 2> OfShape;
};

} // namespace simdtidy::exact

#endif
