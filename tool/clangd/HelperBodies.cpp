// clangd precompiles a file's #includes without their functions' bodies. This
// keeps the bodies that a chain of shuffles may pass through.
#include "Lift/Syntax/Intrinsics.h"
#include "clangd/Wrap.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/PrecompiledPreamble.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {
namespace {

class HelperKeeper : public PreambleCallbacks {
public:
  explicit HelperKeeper(PreambleCallbacks &Clangd) : Clangd(Clangd) {}

  bool shouldSkipFunctionBody(Decl *D) override {
    if (!Clangd.shouldSkipFunctionBody(D))
      return false;
    FunctionDecl *Function = D->getAsFunction();
    if (!Function || !mayBeHelper(*Function))
      return true;
    Kept.push_back(Function);
    return false;
  }

  void HandleTopLevelDecl(DeclGroupRef Group) override {
    dropBodiesAfterError();
    Clangd.HandleTopLevelDecl(Group);
  }

  void BeforeExecute(CompilerInstance &Compiler) override {
    PP = &Compiler.getPreprocessor();
    Clangd.BeforeExecute(Compiler);
  }
  void AfterExecute(CompilerInstance &Compiler) override {
    Clangd.AfterExecute(Compiler);
  }
  void AfterPCHEmitted(ASTWriter &Writer) override {
    Clangd.AfterPCHEmitted(Writer);
  }
  std::unique_ptr<PPCallbacks> createPPCallbacks() override {
    return Clangd.createPPCallbacks();
  }
  CommentHandler *getCommentHandler() override {
    return Clangd.getCommentHandler();
  }

private:
  bool mayBeHelper(const FunctionDecl &Function) {
    const SourceManager &SM = PP->getSourceManager();
    const SourceLocation Place = SM.getExpansionLoc(Function.getLocation());
    const auto [Role, IsNew] = Roles.try_emplace(SM.getFileID(Place));
    if (IsNew)
      Role->second = source::roleOf(Role->first, *PP);
    // The bug checks run the intrinsics themselves.
    if (Role->second != source::FileRole::Project)
      return declaresIntrinsics(Role->second) ||
             source::declaresNeon(Role->first, SM);
    // Any template may be given vectors, but only SIMD code should pay for it.
    return source::handlesVectors(Function) ||
           (Function.isTemplated() && hasIntrinsics());
  }

  bool hasIntrinsics() const {
    return PP->isMacroDefined("__XMMINTRIN_H") ||
           PP->isMacroDefined("SIMDE_X86_SSE_H") ||
           PP->isMacroDefined("SSE2NEON_H");
  }

  /// Clang leaves out a statement that it cannot parse, so such a body would
  /// pass for a simpler one.
  void dropBodiesAfterError() {
    const unsigned Now = PP->getDiagnostics().getNumErrors();
    if (std::exchange(Errors, Now) != Now)
      for (FunctionDecl *Function : Kept) {
        Function->setBody(nullptr);
        Function->setHasSkippedBody();
      }
    Kept.clear();
  }

  PreambleCallbacks &Clangd;
  Preprocessor *PP = nullptr;
  DenseMap<FileID, source::FileRole> Roles;
  /// Since the last top-level declaration.
  std::vector<FunctionDecl *> Kept;
  unsigned Errors = 0;
};

} // namespace

decltype(PrecompiledPreamble::Build) clangBuild ORIGINAL(Build);
decltype(PrecompiledPreamble::Build) buildWithHelpers IN_PLACE_OF(Build);

ErrorOr<PrecompiledPreamble>
buildWithHelpers(const CompilerInvocation &Invocation, const MemoryBuffer *Text,
                 PreambleBounds Bounds,
                 IntrusiveRefCntPtr<DiagnosticsEngine> Diagnostics,
                 IntrusiveRefCntPtr<vfs::FileSystem> Files,
                 std::shared_ptr<PCHContainerOperations> Containers,
                 bool InMemory, StringRef Folder, PreambleCallbacks &Clangd) {
  HelperKeeper Keeper(Clangd);
  return clangBuild(Invocation, Text, Bounds, std::move(Diagnostics),
                    std::move(Files), std::move(Containers), InMemory, Folder,
                    Keeper);
}

} // namespace simdtidy
