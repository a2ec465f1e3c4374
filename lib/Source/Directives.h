// The preprocessor directives of a file's text, active or not.
#ifndef SIMD_TIDY_SOURCE_DIRECTIVES_H
#define SIMD_TIDY_SOURCE_DIRECTIVES_H

#include "Source/Conditions.h"
#include "Source/TextRange.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/StringSaver.h"
#include <deque>
#include <memory>
#include <set>

namespace clang {
class LangOptions;
} // namespace clang

namespace simdtidy::source {

/// The text under one #if, #elif or #else. An include guard is none.
struct Branch {
  /// From its own '#' to the next one of its group, and from the group's #if to
  /// its #endif.
  TextRange Range, Group;
  const Branch *Parent = nullptr;
  /// Its neighbours in the group.
  const Branch *Previous = nullptr, *Next = nullptr;
  /// Its own condition; "#ifndef X" has "! X", and #else has none.
  std::vector<llvm::StringRef> Condition;
  /// That it is the one of its group that is built, and that none so far is.
  Formula Taken, PassedOver;

  /// It starts with #ifdef, #ifndef or their like.
  bool AsksIfDefined = false;

  const Branch *first() const { return Previous ? Previous->first() : this; }
};

using Branches = std::set<const Branch *>;
/// Whether a build that has all the branches meets Other's condition too.
bool implies(const Branches &Around, const Branch &Other);
/// Whether it cannot.
bool rulesOut(const Branches &Around, const Branch &Other);

bool isIdentifier(llvm::StringRef Token);

struct Directive {
  TextRange Range;
  llvm::StringRef Keyword;
  /// Those after the keyword. The name of an included file is one, with its
  /// quotes or brackets.
  std::vector<llvm::StringRef> Tokens;
  /// The innermost branch after it.
  const Branch *In = nullptr;
  /// For an #endif: the group's last branch.
  const Branch *Closes = nullptr;
  /// It defines a macro that takes arguments.
  bool HasParameters = false;

  bool isInclude() const {
    return Keyword.starts_with("include") || Keyword == "import";
  }
  bool isConditional() const {
    return Keyword.starts_with("if") || Keyword.starts_with("el") ||
           Keyword == "endif";
  }
  /// The macro that it defines, undefines or restores; else empty.
  llvm::StringRef macro() const;
  /// What an #include names, without quotes or angle brackets.
  llvm::StringRef included() const {
    return isInclude() && !Tokens.empty() ? Tokens[0].trim("<>\"") : "";
  }
};

class Directives {
public:
  /// The text ends in a null character.
  Directives(llvm::StringRef Text, const clang::LangOptions &Language);
  Directives(const Directives &) = delete;
  /// For a text that many files include: it is read once in the program's life.
  static std::shared_ptr<const Directives>
  ofHeader(llvm::StringRef Text, const clang::LangOptions &Language);

  llvm::ArrayRef<Directive> all() const { return Lines; }
  /// Those that start in the range.
  llvm::ArrayRef<Directive> in(TextRange Range) const;
  /// The innermost branch around the offset; null if there is none.
  const Branch *branchAt(unsigned Offset) const;
  /// Whether every build that has the code at Offset has that at Other too.
  bool isAlwaysBuiltWith(unsigned Other, unsigned Offset) const;

  /// The directives that define or undefine the macro, in order.
  llvm::ArrayRef<const Directive *> about(llvm::StringRef Macro) const;
  /// Where the name may be declared. Text that is not parsed can only be judged
  /// by the tokens around a name, so this errs towards yes.
  llvm::ArrayRef<unsigned> declarationsOf(llvm::StringRef Name) const;
  /// Whether it may be declared outside any function and class, or as a member.
  bool declaresGlobal(llvm::StringRef Name) const;
  llvm::ArrayRef<unsigned> membersNamed(llvm::StringRef Name) const;
  /// As declarationsOf, for "struct Name<" and for "using namespace Name".
  llvm::ArrayRef<unsigned> specialisationsOf(llvm::StringRef Name) const;
  llvm::ArrayRef<unsigned> usingDirectivesOf(llvm::StringRef Name) const;
  /// The macros and functions with an intrinsic's name, each with its offset.
  llvm::ArrayRef<std::pair<llvm::StringRef, unsigned>> ownIntrinsics() const {
    return OwnIntrinsics;
  }

private:
  void lex(llvm::StringRef Text, const clang::LangOptions &Language);
  void findBranches(unsigned End);
  Branch *addBranch(const Directive &Opening, const Branch *Parent,
                    Branch *Previous);

  llvm::BumpPtrAllocator Memory;
  llvm::StringSaver Saver{Memory};
  std::vector<Directive> Lines;
  std::deque<Branch> AllBranches;
  llvm::StringMap<llvm::SmallVector<const Directive *, 1>> ByMacro;
  llvm::StringMap<llvm::SmallVector<unsigned, 2>> Declarations;
  std::vector<std::pair<llvm::StringRef, unsigned>> OwnIntrinsics;
};

} // namespace simdtidy::source

#endif
