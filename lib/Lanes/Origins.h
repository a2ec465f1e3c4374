// The value in which each byte of a function first appears, and its name.
#ifndef SIMD_TIDY_LANES_ORIGINS_H
#define SIMD_TIDY_LANES_ORIGINS_H

#include "Lanes/Outline.h"

namespace simdtidy::source {

/// An input, or what arithmetic made.
struct LaneSource {
  NodeId Node = NoNode;
  unsigned Size = 0;
  /// No two sources that are in use together share one. Empty for arithmetic
  /// that no variable holds.
  std::string Name;
  /// If the name is a letter that the function lacks: what it stands for.
  std::string Meaning;
  bool IsArithmetic = false;
};

struct SourceLane {
  uint32_t Source = 0;
  unsigned Offset = 0, Size = 0;

  unsigned index() const { return Offset / Size; }
  friend auto operator<=>(const SourceLane &, const SourceLane &) = default;
};

class Origins {
public:
  explicit Origins(const Outline &Function);

  const LaneSource &operator[](uint32_t Id) const { return All[Id]; }
  /// Nothing unless the bytes are one whole lane of one source.
  std::optional<SourceLane> laneOf(BytesRef Lane) const;

private:
  void addSources(const Outline &Function, NodeId Id);
  void nameApart(const Outline &Function);

  std::vector<LaneSource> All;
  /// Each byte's source and offset.
  llvm::DenseMap<Byte, std::pair<uint32_t, unsigned>> Owners;
};

} // namespace simdtidy::source

#endif
