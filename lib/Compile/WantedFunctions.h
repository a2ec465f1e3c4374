// The functions of a file that are compiled even if nothing calls them, with
// their "simd-tidy:" comments, and the code that tests their assumptions.
#ifndef SIMD_TIDY_COMPILE_WANTEDFUNCTIONS_H
#define SIMD_TIDY_COMPILE_WANTEDFUNCTIONS_H

#include "Compile/CompileUnit.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/MapVector.h"

namespace clang {
class Sema;
} // namespace clang

namespace simdtidy::exact {

struct WantedAssumption {
  Assumption Is;
  /// Of its comment.
  clang::SourceLocation Location;
  /// Of its test, in the code that is added.
  unsigned Line = 0;
};

struct WantedFunction {
  std::vector<WantedAssumption> Assumes;
  std::vector<std::string> Equals;
};

class WantedFunctions : public clang::CommentHandler {
public:
  explicit WantedFunctions(const CompileRequest &Asked) : Asked(Asked) {}

  bool HandleComment(clang::Preprocessor &PP,
                     clang::SourceRange Range) override;
  /// For when the file has been read. Gives code to be parsed after it, with
  /// one test on each line.
  std::string writeTests(clang::Sema &Semantics);
  /// Adds those that have been instantiated since.
  void findFunctions(clang::ASTContext &Context);
  static std::string nameOfTest(unsigned Line);

  llvm::MapVector<const clang::FunctionDecl *, WantedFunction> Functions;
  /// The comments that say nothing that we know, or are about no function.
  std::vector<std::pair<clang::SourceLocation, std::string>> Mistakes;

private:
  struct Comment {
    clang::SourceLocation Location;
    bool IsEquals = false;
    std::string Text;
  };
  void attach(const Comment &Said,
              llvm::ArrayRef<const clang::FunctionDecl *> Among,
              const clang::SourceManager &SM);

  const CompileRequest &Asked;
  std::vector<Comment> Comments;
  /// Each function's assumptions as they are written, with their comments'
  /// places.
  std::map<const clang::FunctionDecl *,
           std::vector<std::pair<std::string, clang::SourceLocation>>>
      Texts;
};

} // namespace simdtidy::exact

#endif
