// Memory at addresses that are not known, any two of which may overlap. It is
// kept as the list of all that may have changed it. A load that this list does
// not decide gives an unknown, named by its address and its place in the list.

#ifndef SIMD_TIDY_COMPARE_OPENMEMORY_H
#define SIMD_TIDY_COMPARE_OPENMEMORY_H

#include "Compare/CommonGround.h"

namespace simdtidy::exact {

/// Something that may change memory, or that the world can see.
struct Happening {
  /// Equal for stores from one base, or for the same call.
  uint64_t Key = 0;
  Guard Under = Never;
  /// For a reader: "what it stores".
  std::string What;
  /// Of anything but stores.
  ByteRefs Operands;
  /// By their offset from the base.
  std::map<int64_t, ByteRef> Stores;
  /// The pointer that the base is derived from, if that is known.
  ExprId Root = 0;
  /// No load has rested on it yet, so more stores may join it.
  bool IsOpen = false;
};

/// Of one private object, or of all other memory.
struct History {
  std::vector<Happening> List;
  /// A private local matters only through the unknowns that are read from it.
  bool Matters = false;
};

class OpenMemory {
public:
  OpenMemory(CommonGround &Ground, unsigned AddressBits)
      : Ground(Ground), AddressBits(AddressBits) {
    Histories[0].Matters = true;
  }

  enum class Kind : uint8_t { Parameter, Local, Global };
  /// Gives its address.
  Number addObject(Kind Is, const ObjectFacts &Facts,
                   const Global *Named = nullptr);
  /// The address of the private object that the pointer leads into, or zero.
  Number privateRootOf(const Number &Pointer);
  void noteExact(const Number &Result, const Number &Exact);

  void access(const Number &Address, const Register &Value, unsigned Alignment,
              bool Writes, Guard Under);
  /// Gives a key for its outcome.
  uint64_t add(Happening New, uint64_t Into = 0);

  /// Requires that this touches no byte that the old version does not, and
  /// needs no more alignment.
  void requireWithin(const OpenMemory &Old);

  /// By the private object's key, or else zero.
  std::map<uint64_t, History> Histories;
  uint64_t Steps = 0;

private:
  struct Object {
    Kind Is = Kind::Local;
    ObjectFacts Facts;
    const Global *Named = nullptr;
  };
  /// A sum of unknown terms, and a constant.
  struct Location {
    uint64_t Base = 0;
    int64_t Offset = 0;
    ExprId Root = 0;
    /// The base is just the root, or that and multiples of this.
    uint64_t Stride = 0;
  };
  struct AlignedAccess {
    Location At;
    unsigned Alignment = 1;
    Guard Under = Never;
    /// It would fault if it were not aligned.
    bool IsNeeded = false;
  };

  void addTerms(const Number &Value, uint64_t Factor,
                std::map<ExprId, uint64_t> &Terms);
  Location locate(const Number &Address);
  const Object *objectOf(ExprId Root) const;
  bool mayOverlap(ExprId A, ExprId B) const;
  void read(uint64_t From, size_t End, const Location &At, const Register &Into,
            Guard Under);
  void readInitial(uint64_t From, const Location &At, const Register &Into);
  void write(uint64_t Into, const Location &At, const Register &Value,
             Guard Under);

  CommonGround &Ground;
  const unsigned AddressBits;
  /// Nothing will rest on what is being read.
  bool IsPeeking = false;
  llvm::DenseMap<ExprId, Object> Objects;
  llvm::DenseMap<ExprId, Number> ExactValues, PrivateRoots;
  /// By base and offset, less the bytes that are sure to be there. Those that
  /// are written are listed again, under the next base.
  std::map<std::pair<uint64_t, int64_t>, Guard> Touched;
  std::multimap<uint64_t, AlignedAccess> Aligned;
};

} // namespace simdtidy::exact

#endif
