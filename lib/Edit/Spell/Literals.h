// Constants, written as a person would write them.
#ifndef SIMD_TIDY_EDIT_SPELL_LITERALS_H
#define SIMD_TIDY_EDIT_SPELL_LITERALS_H

#include "Catalog/Target.h"
#include "Edit/Print/Layout.h"
#include "Graph/Graph.h"
#include <map>

namespace simdtidy::source {

struct TableStyle {
  /// set, rather than setr.
  bool HighFirst = false;
  bool HexIndices = false;
  /// What a byte shuffle's table has for a zero.
  llvm::StringRef Zero = "-1";
};

/// The names that a fix may use, and how the code spells them.
struct Dialect {
  const Target &For;
  /// The extensions allowed at the fix's place.
  ExtensionSet Allowed;
  /// "simde", or empty.
  llvm::StringRef Prefix;
  /// C89 and C++98 have no such constants.
  bool HasLongLong = true;
  /// The build warns of casts in the style of C.
  bool NamesCasts = false;
  /// Otherwise a cast to a stricter alignment goes through `void *`, of which
  /// -Wcast-align does not warn.
  bool CastsRaiseAlignment = false;
  TableStyle Tables;

  std::string nameOf(const Intrinsic &Row) const {
    return Prefix.str() + Row.Name;
  }
  std::string nameOf(Type Ty) const;
  /// A cast that keeps the bits, or else the number.
  Code cast(const Code &Value, const std::string &To,
            bool KeepsBits = false) const;
};

/// Where a constant is used: as an operand of the row, or with none as a
/// result.
struct Use {
  const Intrinsic *Row = nullptr;
  unsigned Operand = 0;
  /// The constant serves nothing else, so only what it does there counts.
  bool IsOnly = false;

  /// Whether it is the table of a byte shuffle, in which any byte with its top
  /// bit set gives a zero.
  bool picksBytes() const;
};

/// Nothing if no allowed intrinsic can build it.
std::optional<Code> spellConstant(const Node &Constant, Use As,
                                  const Dialect &In);

/// The calls as one expression over named values.
std::optional<Code> spellOver(const Graph &Flow, NodeId Id,
                              const std::map<NodeId, std::string> &Names,
                              const Dialect &In, Use As = {});

} // namespace simdtidy::source

#endif
