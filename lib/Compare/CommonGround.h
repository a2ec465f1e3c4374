// What the runs of two versions share: their unknowns, and the equations that
// must hold for the versions to be equal.

#ifndef SIMD_TIDY_COMPARE_COMMONGROUND_H
#define SIMD_TIDY_COMPARE_COMMONGROUND_H

#include "Equate/Equate.h"
#include "Execute/Executor.h"

namespace simdtidy::exact {

/// One number for a list of them, to name an unknown by.
uint64_t keyOf(llvm::ArrayRef<uint64_t> Parts);

class CommonGround : public ByteSource {
public:
  explicit CommonGround(ExprTable &Table) : ByteSource(Table), Guards(Table) {}

  /// The same unknown for the same key. A lane of several bytes is one number
  /// if it is alone, so that an address has few terms.
  void setUnknown(const Register &Into, uint64_t Key);
  /// The byte at the offset of some unknown memory.
  ByteRef unknownByte(uint64_t Key, int64_t Offset);
  /// Which way a branch goes, whatever its test.
  Number decision(uint64_t Key);
  /// All undefined bytes hold one unknown, as a fix may change their number.
  Number junkByte() override;

  /// Names some values of a kind. Where the new version has values that the
  /// old one lacks, they take the name of the next that look the same, and must
  /// then be proved equal to those.
  uint64_t nameOf(uint64_t Kind, llvm::ArrayRef<ByteRef> Values);
  void beginNewVersion() { FirstOfNew = Table.size(); }

  /// Bytes that are undefined in the old version may be anything. What says
  /// which these are, as in "the result".
  void requireEqual(ByteRefs Old, ByteRefs New, Guard Under,
                    llvm::StringRef What);
  void requireNever(const Number &Truth, llvm::StringRef What);

  GuardTable Guards;
  ExprId FirstOfNew = 0;
  std::vector<Equation> Required;
  /// For each of those.
  std::vector<std::string> Subjects;
  /// On a single path: the place of each test, by its name.
  std::map<uint64_t, size_t> Ways;

private:
  Number unknown(uint64_t Key, Wide Least, Wide Greatest, Dependence Kind,
                 unsigned Place);
  bool lookAlike(llvm::ArrayRef<ByteRef> Old, llvm::ArrayRef<ByteRef> New);

  std::map<uint64_t, ExprId> Unknowns;
  /// By the key of a kind and its values.
  std::map<uint64_t, uint64_t> Names;
  /// By kind: the old version's values that the new one has not had yet.
  std::map<uint64_t, std::deque<std::pair<uint64_t, ByteRefs>>> Unmet;
  std::set<uint64_t> Met;
};

/// The value of an unknown in a sample. Samples are rich in edges, in small
/// counts and in floats of a usual size.
Wide sampleOfUnknown(const Expression &Input, unsigned Sample);

} // namespace simdtidy::exact

#endif
