// Scalars and addresses that are not in the graph. Equal symbols are equal
// values.
#ifndef SIMD_TIDY_LIFT_STATE_SYMBOLS_H
#define SIMD_TIDY_LIFT_STATE_SYMBOLS_H

#include "Lift/State/WalkContext.h"
#include <map>

namespace simdtidy::source {

/// The kinds of term that no binary operator makes.
enum : unsigned {
  NodeTerm = 100,
  CastTerm,
  UnaryTerm,
  IndexTerm,
  ElementTerm,
  StrideTerm,
  MemberTerm,
  ArgumentTerm
};

class SymbolTable : WalkContext {
public:
  explicit SymbolTable(const WalkContext &Context) : WalkContext(Context) {}

  Symbol freshSymbol() { return {0, ++TermCount, 0}; }
  Symbol termOf(unsigned Op, clang::QualType T, Symbol A, Symbol B = {});
  Symbol indexOf(Symbol Bits, const clang::Expr &Index);
  /// From is the expression whose type gives the elements' size.
  Symbol elementOf(Symbol Pointer, Symbol Index, clang::QualType Element,
                   const clang::Expr *From = nullptr);
  /// Whether the address's offset counts elements of a varying size.
  bool hasVaryingStride(Symbol At) const {
    return VaryingStrides.contains(At.Term);
  }
  /// For an index such as i + 8 that cannot wrap.
  void markSum(Symbol Sum, Symbol Left, Symbol Right) {
    Sums[Sum.Term] = {Left, Right};
  }

  /// What `this` or a reference parameter stands for. Once the function is
  /// inlined, that is more often a register than memory.
  Symbol freshReference() {
    References.insert(TermCount + 1);
    return freshSymbol();
  }
  void markReference(Symbol At) { References.insert(At.Term); }
  bool isReference(Symbol At) const { return References.contains(At.Term); }

  void markLoaded(Symbol Scalar) { Loaded.insert(Scalar.Term); }
  bool isLoaded(Symbol Scalar) const { return Loaded.contains(Scalar.Term); }

private:
  std::map<std::tuple<unsigned, const void *, Symbol, Symbol>, uint32_t>
      TermIds;
  uint32_t TermCount = 0;
  llvm::DenseSet<uint32_t> References, Loaded, VaryingStrides;
  llvm::DenseMap<uint32_t, std::pair<Symbol, Symbol>> Sums;
};

} // namespace simdtidy::source

#endif
