// The rows that a target allows, with a quick estimate of each one's cost.
#ifndef SIMD_TIDY_SEARCH_AVAILABLEROWS_H
#define SIMD_TIDY_SEARCH_AVAILABLEROWS_H

#include "Cost/AsWritten.h"
#include "Cost/Cpu.h"
#include "Search/MoveTable.h"
#include "Search/SearchLimits.h"
#include <map>
#include <mutex>

namespace simdtidy {

/// Estimates add up, which true costs do not. They only steer the search.
class AvailableRows {
public:
  static const AvailableRows &of(const Target &T);
  explicit AvailableRows(const Target &T);

  const Target &target() const { return For; }
  const std::string &key() const { return Key; }
  llvm::ArrayRef<const Intrinsic *> rows() const { return Rows; }
  /// The first row that fits, or null.
  const Intrinsic *find(llvm::function_ref<bool(const Intrinsic &)> Fits) const;

  double estimate(const Intrinsic &Row) const;
  double estimate(Type Ty, BytesRef Constant) const;
  double estimate(ConstantKind Kind) const {
    return ConstantCosts[static_cast<unsigned>(Kind)];
  }
  /// Of every call in the graph, with its constants.
  double estimate(const Graph &G) const;

  /// The moves that give a value of this size; those of its kind are preferred.
  const MoveTable &movesFor(Type Result) const;

private:
  double estimate(const MachineCode &Code) const;

  Target For;
  std::string Key;
  llvm::SmallVector<const Cpu *, 2> Cpus;
  std::vector<const Intrinsic *> Rows;
  std::vector<double> ConstantCosts;

  mutable std::recursive_mutex Lock;
  mutable llvm::DenseMap<const Intrinsic *, double> RowCosts;
  mutable std::map<std::pair<TypeKind, unsigned>, const MoveTable *> Tables;
};

} // namespace simdtidy

#endif
