// clangd's configuration cannot be read from outside, and its reply is the same
// for "off" as for "none here". But it looks at the AST only if hints are on.
#include "clangd/HintSetting.h"
#include "Config/Lookup.h"
#include "clangd/Wrap.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace simdtidy {

// These are passed as clangd's own types are, and only handed on.
struct ClangdFile;
struct ClangdHints {
  std::vector<char> List;
};
using ClangdRange = std::optional<std::array<int, 4>>;

ASTContext &clangdContext(ClangdFile &File) ORIGINAL(getASTContext);
ASTContext &context(ClangdFile &File) IN_PLACE_OF(getASTContext);
ClangdHints clangdHints(ClangdFile &File, ClangdRange Within, int Options)
    ORIGINAL(inlayHints);
ClangdHints hints(ClangdFile &File, ClangdRange Within, int Options)
    IN_PLACE_OF(inlayHints);

static thread_local bool HasLooked = false;

ASTContext &context(ClangdFile &File) {
  HasLooked = true;
  return clangdContext(File);
}

ClangdHints hints(ClangdFile &File, ClangdRange Within, int Options) {
  HasLooked = false;
  ClangdHints Own = clangdHints(File, Within, Options);
  const SourceManager &SM = clangdContext(File).getSourceManager();
  if (const auto Main = SM.getFileEntryRefForID(SM.getMainFileID())) {
    SmallString<256> Path(Main->getName());
    SM.getFileManager().makeAbsolutePath(Path);
    HintSettingListener(canonicalPath(Path), HasLooked);
  }
  return Own;
}

} // namespace simdtidy
