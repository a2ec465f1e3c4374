// Where code is written: in which file, and through which macros.
#ifndef SIMD_TIDY_SOURCE_SOURCES_H
#define SIMD_TIDY_SOURCE_SOURCES_H

#include "Source/FileRole.h"
#include "Source/FileText.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <map>
#include <memory>

namespace clang {
class ASTContext;
class Decl;
class FunctionDecl;
class GlobalDeclID;
class MacroInfo;
class Preprocessor;
class SourceManager;
} // namespace clang

namespace simdtidy::source {

class References;
class Variation;
struct SettledPreamble;

/// One use of a macro.
struct Expansion {
  clang::FileID Body; ///< Its tokens' locations.
  llvm::StringRef Name;
  const clang::MacroInfo *Macro = nullptr;
  FileRole Role = FileRole::Project; ///< Of the file that defines the macro.
  clang::SourceLocation Use;
};

/// One for each translation unit.
class Sources {
public:
  /// With a settled preamble, the traversal scope holds only what came after
  /// it.
  Sources(clang::ASTContext &Context, clang::Preprocessor &PP,
          const SettledPreamble *Settled = nullptr);
  ~Sources();

  clang::ASTContext &context() const { return Context; }
  clang::Preprocessor &preprocessor() const { return PP; }
  const clang::SourceManager &manager() const { return SM; }

  Variation &varies();
  /// The same, with the branches of wrappers taken as they are in this build.
  /// See Assumptions.h.
  Variation &variesOtherwise();

  const References &references();
  /// Those with a body in the project's files that are not settled, and each
  /// instantiation.
  llvm::ArrayRef<const clang::FunctionDecl *> functions();
  /// Null if there is none.
  const SettledPreamble *settled() const { return Settled; }
  clang::Decl *loaded(clang::GlobalDeclID Id) const;

  const FileText &textOf(clang::FileID File);
  const Directives &directivesOf(clang::FileID File) {
    return *sharedDirectivesOf(File);
  }
  const std::shared_ptr<const Directives> &
  sharedDirectivesOf(clang::FileID File);
  /// The directives at the top of clangd's open file have an ID of their own.
  clang::FileID wholeOf(clang::FileID Part) const;
  /// Whether other translation units, with other flags, may hold the file.
  bool isHeader(clang::FileID File) const;
  /// Whether this build includes the file.
  bool isIncluded(clang::FileEntryRef File) const;
  FileRole roleOf(clang::FileID File);
  /// The role of the file in which the token is spelled.
  FileRole roleAt(clang::SourceLocation Loc);
  const clang::MacroInfo *macroAt(llvm::StringRef Name,
                                  clang::SourceLocation Loc) const;
  /// The innermost branch around the place in its file; null if there is none.
  const Branch *branchAt(clang::SourceLocation Loc);
  /// All those around it, and around the #include lines that lead to it.
  Branches branchesOf(clang::SourceLocation Loc);

  /// The expansions whose bodies the token comes from, the innermost first.
  llvm::SmallVector<Expansion, 2> expansionsOf(clang::SourceLocation Loc);
  /// The expansions that are exactly these tokens, the innermost first.
  llvm::SmallVector<Expansion, 2> expansionsEqualTo(clang::SourceRange Tokens);
  /// The text that stands for exactly these tokens in a file, or in the body of
  /// an expansion; empty if there is none.
  TextRange textIn(clang::FileID Space, clang::SourceRange Tokens);
  /// Where the token, or the use of the macro that it comes from, stands in a
  /// file or in the body of an expansion.
  std::optional<unsigned> offsetIn(clang::FileID Space,
                                   clang::SourceLocation Loc) const;
  /// Visits each space that has something to stand for the tokens, the
  /// innermost first, until the visitor says false. The range is of the space's
  /// own tokens, and invalid for only part of an argument.
  void forEachSpace(
      clang::SourceRange Tokens,
      llvm::function_ref<bool(clang::FileID, clang::SourceRange)> Visit);
  TextRange spelling(clang::SourceRange Tokens) const;
  /// Whether the tokens all come from one argument of the expansion; if they
  /// are the whole of it, Parameter is set.
  bool isArgument(const Expansion &Of, clang::SourceRange Tokens,
                  std::optional<unsigned> &Parameter);

private:
  Expansion expansionOf(clang::FileID Body);
  bool inOneArgument(clang::SourceRange Tokens) const;
  bool leave(clang::SourceLocation &Loc, bool AsEnd) const;
  bool stepOut(clang::SourceRange &Tokens) const;
  unsigned tokenLength(clang::SourceLocation Loc) const;

  clang::ASTContext &Context;
  clang::Preprocessor &PP;
  const clang::SourceManager &SM;
  const SettledPreamble *Settled;
  llvm::DenseMap<clang::FileID, std::unique_ptr<FileText>> Texts;
  std::map<clang::FileID, std::shared_ptr<const Directives>> Lines;
  std::unique_ptr<Variation> Varies, VariesOtherwise;
  std::unique_ptr<References> Referred;
  std::optional<std::vector<const clang::FunctionDecl *>> Functions;
  llvm::DenseMap<clang::FileID, FileRole> Roles;
  llvm::DenseMap<clang::FileID, Expansion> Expansions;
};

} // namespace simdtidy::source

#endif
