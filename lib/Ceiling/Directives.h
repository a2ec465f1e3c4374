// The preprocessor directives of a file's text, active or not.
#ifndef SIMD_TIDY_CEILING_DIRECTIVES_H
#define SIMD_TIDY_CEILING_DIRECTIVES_H

#include "Ceiling/Hint.h"
#include <deque>
#include <vector>

namespace clang {
class LangOptions;
} // namespace clang

namespace simdtidy {

/// The text under one #if, #elif or #else. An include guard is none.
struct Branch {
  /// Of the '#' that opens it.
  unsigned Offset = 0;
  const Branch *Parent = nullptr;
  /// The branch before it in the same #if.
  const Branch *Previous = nullptr;
  /// Its own condition; "#ifndef X" has "! X", and #else has none.
  std::vector<llvm::StringRef> Condition;
  /// What it, those before it and those around it say.
  Hint Says;
};

class Directives {
public:
  /// The text ends in a null character, and outlives the object.
  Directives(llvm::StringRef Text, const clang::LangOptions &Language);
  Directives(const Directives &) = delete;

  /// The innermost branch around the offset; null if there is none.
  const Branch *branchAt(unsigned Offset) const;
  /// Whether every build that has the code at Offset has that at Other too.
  bool isAlwaysBuiltWith(unsigned Other, unsigned Offset) const;
  /// The features, with commas between, that "#pragma GCC target" has turned on
  /// at the offset. Clang ignores that pragma.
  std::string gccTargetAt(unsigned Offset) const;
  /// What the #include lines name, without quotes or angle brackets.
  llvm::ArrayRef<llvm::StringRef> includes() const { return Includes; }
  bool namesSimdeAliases() const { return NamesSimdeAliases; }

private:
  struct Line {
    unsigned Offset = 0;
    /// Those after the '#'.
    std::vector<llvm::StringRef> Tokens;
  };
  static std::vector<Line> lex(llvm::StringRef Text,
                               const clang::LangOptions &Language);
  const Branch *addBranch(const Line &Opening, const Branch *Parent,
                          const Branch *Previous);

  std::deque<Branch> Branches;
  /// From each offset on, the innermost branch.
  std::vector<std::pair<unsigned, const Branch *>> Changes;
  std::vector<Line> GccPragmas;
  std::vector<llvm::StringRef> Includes;
  bool NamesSimdeAliases = false;
};

} // namespace simdtidy

#endif
