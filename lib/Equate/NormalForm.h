// Expressions as sums of atoms, so that two ways to write a sum, an average or
// a filter meet with no solver.
#ifndef SIMD_TIDY_EQUATE_NORMALFORM_H
#define SIMD_TIDY_EQUATE_NORMALFORM_H

#include "Exact/Number.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"
#include <deque>
#include <optional>
#include <unordered_map>

namespace simdtidy::exact {

/// Each atom times its factor, in the order of the atoms. Atom 0 is the
/// number 1.
struct AtomSum {
  struct Addend {
    uint32_t Atom;
    Wide Factor;
    bool operator==(const Addend &) const = default;
  };
  AtomSum(Wide Constant = 0) {
    if (Constant)
      Addends.push_back({0, Constant});
  }
  Wide constant() const {
    return Addends.empty() || Addends[0].Atom ? 0 : Addends[0].Factor;
  }
  bool isConstant() const { return Addends.empty() || !Addends.back().Atom; }
  bool operator==(const AtomSum &) const = default;
  size_t hash(bool WithConstant = true) const;

  llvm::SmallVector<Addend, 2> Addends;
};

class NormalForms {
public:
  explicit NormalForms(ExprTable &Table) : Table(Table), Atoms(1) {}

  /// The oldest expression that has been asked about and has the same form,
  /// plus
  /// a constant if the forms differ in that alone. Its
  /// bounds are tightened to those of the form.
  Number settle(const Number &Value);
  /// Tightens its bounds by treating its quotients as exact fractions, with a
  /// small error. The stages of a transform then cancel as they really do.
  void tightenThroughQuotients(const Number &Value);
  /// Whether the forms show that the low bits are equal.
  bool areCongruent(const Number &A, const Number &B, unsigned Bits);
  /// Addends handled so far.
  uint64_t work() const { return Work; }

private:
  struct Range {
    Wide Least, Greatest;
  };
  struct Atom {
    enum Kind : uint8_t {
      Opaque,       ///< The expression with the id in Param.
      Quotient,     ///< Of / Param, rounded down.
      PositivePart, ///< The greater of Of and zero.
      IsNegative,   ///< 1 or 0.
      IsZero,
      Whole,   ///< Of, which is too long to multiply out.
      Product, ///< Of has the atoms, each with its power.
      Shared,  ///< The bits that two expressions share; Param has both ids.
      Chain,   ///< The operator in Param, on the expressions whose ids Of has.
    };
    Kind Is = Opaque;
    Wide Param = 0;
    AtomSum Of;
    Range Within = {1, 1};
  };

  const AtomSum &formOf(const Number &Value);
  AtomSum flattened(const Number &Value);
  std::optional<AtomSum> ofStep(const Number &Value);
  std::optional<AtomSum> ofDivision(const Number &Value);
  std::optional<AtomSum> ofChoice(const Number &Value);
  AtomSum ofLogic(const Number &Value);
  std::optional<AtomSum> ofChain(const Number &Value);

  AtomSum atom(Atom New);
  AtomSum collected(llvm::SmallVector<AtomSum::Addend, 2> Addends);
  /// A + B * Factor.
  AtomSum plus(const AtomSum &A, const AtomSum &B, Wide Factor = 1);
  AtomSum product(const AtomSum &A, const AtomSum &B);
  uint32_t productOfAtoms(uint32_t A, uint32_t B);
  AtomSum asOneAtom(AtomSum Of);
  AtomSum quotient(const AtomSum &Of, Wide Divisor, Range Known);
  AtomSum reducedQuotient(AtomSum Of, Wide Divisor, Range Known);
  AtomSum positivePart(AtomSum Of, Range Known);
  AtomSum isNegative(AtomSum Of);
  Range rangeOf(const AtomSum &Of);
  Range narrowed(Range Known, const AtomSum &Of);
  Wide times(Wide A, Wide B);

  ExprTable &Table;
  std::deque<Atom> Atoms;
  std::unordered_multimap<size_t, uint32_t> AtomsByHash;
  llvm::DenseMap<std::pair<uint32_t, uint32_t>, uint32_t> Products;
  std::unordered_map<ExprId, AtomSum> Forms;
  AtomSum OfConstant;
  llvm::DenseMap<ExprId, ExprId> Settled;
  /// The operands of each min, max, and, or and xor, through steps of its kind.
  std::unordered_map<ExprId, AtomSum> Leaves;
  llvm::DenseMap<uint64_t, ExprId> OldestByHash;
  llvm::DenseSet<ExprId> Deepened;
  /// For each atom; all zero between uses.
  std::vector<double> Weights;
  /// A factor has grown too large, so the form at hand is void.
  bool Overflowed = false;
  uint64_t Work = 0;
};

/// It is a sum, a difference or a constant multiple.
bool isLinear(const Number &Value);

} // namespace simdtidy::exact

#endif
