// What each place holds as a function runs, and who reads it.
#ifndef SIMD_TIDY_LIFT_STATE_STORE_H
#define SIMD_TIDY_LIFT_STATE_STORE_H

#include "Graph/Graph.h"
#include "llvm/ADT/DenseSet.h"

namespace simdtidy::source {

/// Counts the events of one walk over a function, in the order of the source.
using Time = uint32_t;
constexpr uint32_t None = ~uint32_t(0);

struct Span {
  Time Begin = 0;
  Time End = 0;

  bool contains(Time T) const { return Begin <= T && T < End; }
  bool contains(Span Other) const {
    return Begin <= Other.Begin && Other.End <= End;
  }
  bool overlaps(Span Other) const {
    return Begin < Other.End && Other.Begin < End;
  }
};

/// A variable or temporary; zero for none.
using ObjectId = uint32_t;

/// A scalar or an address: an object's address, plus an unknown number, plus a
/// known one. Equal terms are equal numbers, and term zero is zero.
struct Symbol {
  ObjectId Base = 0;
  uint32_t Term = 0;
  int64_t Offset = 0;

  bool isConstant() const { return Base == 0 && Term == 0; }
  Symbol operator+(int64_t Bytes) const {
    return {Base, Term, static_cast<int64_t>(uint64_t(Offset) + Bytes)};
  }
  friend auto operator<=>(const Symbol &, const Symbol &) = default;
};

/// A vector has a node, and so has a scalar that comes out of one. Other
/// scalars are symbols. An lvalue or an aggregate is its address.
struct Value {
  NodeId Node = NoNode;
  Symbol Sym;
};

/// Bytes at an address. With a pointer type, what an intrinsic finds there.
struct Place {
  Symbol At;
  Type Ty;
  friend bool operator==(const Place &, const Place &) = default;
};

/// A local object that only its own name reaches, or else all of memory.
using RegionId = uint32_t;
constexpr RegionId Memory = 0;

using DefId = uint32_t;

/// A value in a place.
struct Definition {
  RegionId Region = Memory;
  Place Where;
  Value Holds;
  Time When = 0;
  /// What the place would hold without this write.
  DefId Previous = None;
  /// Not written, but found there by a read.
  bool Found = false;
  /// Something other than Reads may see it.
  bool Exposed = false;
  llvm::SmallVector<Time, 2> Reads;
};

class Store {
public:
  /// What each region held at some point, which the history tells.
  using State = Time;

  explicit Store(Time &Clock);

  const Definition &operator[](DefId Id) const { return Defs[Id]; }
  /// In order of time.
  llvm::ArrayRef<Definition> definitions() const { return Defs; }

  /// The definition in the place, if one is known. Whatever else the read may
  /// see is exposed.
  DefId lookUp(RegionId Region, const Place &Where);
  DefId addFound(RegionId Region, const Place &Where, Value Holds);
  void addRead(DefId Id) { Defs[Id].Reads.push_back(Clock); }
  /// With Whole, the place is all of the region.
  DefId write(RegionId Region, const Place &Where, Value Holds, bool Whole);
  /// Something unknown may read the region, or write it.
  void expose(RegionId Region);
  void forget(RegionId Region);
  void exposeAll();
  /// Counts what has read or written memory so far, or might have.
  unsigned memoryAccesses() const { return MemoryAccesses; }
  /// Nothing has written the region, or might have.
  bool isUntouched(RegionId Region) const;

  State state() const { return Clock; }
  void restore(State Other);
  /// Control arrives from Other too. The kept regions are not read on that way.
  void join(State Other, llvm::ArrayRef<RegionId> Kept = {});
  /// Forgets a region that a loop writes. The result is for closeLoop, which is
  /// called at the jump back.
  uint32_t openLoop(RegionId Region);
  void closeLoop(RegionId Region, uint32_t Opened);
  /// Exposes the forgotten definitions that some read may have seen, and all
  /// those of the given objects.
  void finish(const llvm::DenseSet<ObjectId> &ReadElsewhere);

  /// The definition that was in the place at a time.
  DefId heldAt(RegionId Region, const Place &Where, Time When) const;
  /// Whether nothing may have written the region between the two times.
  bool unchanged(RegionId Region, Time First, Time Second) const;

private:
  /// Definitions whose values may still be somewhere in a region, at an unknown
  /// offset.
  struct Residue {
    llvm::SmallVector<DefId, 2> Defs;
    llvm::SmallVector<uint32_t, 2> Older;
    bool Read = false;
  };
  struct Version {
    llvm::SmallVector<DefId, 2> Known;
    uint32_t Forgotten = 0;
    /// Equal while only reads happen.
    uint32_t Epoch = 0;
  };

  const Version &current(RegionId Region) const;
  uint32_t versionIdAt(RegionId Region, Time When) const;
  llvm::SmallVector<RegionId> changedSince(State Other) const;
  const Version &versionAt(RegionId Region, Time When) const;
  void setVersion(RegionId Region, uint32_t Id);
  void update(RegionId Region, Version New);
  uint32_t addResidue(RegionId Region, Residue New);
  DefId add(RegionId Region, Version &Into, Definition New);

  Time &Clock;
  std::vector<Definition> Defs;
  std::vector<Residue> Residues;
  std::vector<Version> Versions;
  /// Each region's version.
  std::vector<uint32_t> Current;
  unsigned MemoryAccesses = 0;
  std::vector<std::vector<std::pair<Time, uint32_t>>> History;
  std::vector<std::pair<Time, RegionId>> Changes;
};

} // namespace simdtidy::source

#endif
