// clangd with the checks linked in. Its headers are not installed, so what is
// needed of it is declared in place.
#include "Installation.h"
#include "QuickFixes.h"
#include "clangd/HintSetting.h"
#include "clangd/LaneReplies.h"
#include "clangd/Links.h"
#include "clangd/Relay.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace clang::clangd {

int clangdMain(int Count, char **Arguments);

namespace remote {

/// Stands for the client of a remote index. It is only ever null.
struct NoIndex {};

std::unique_ptr<NoIndex> getClient(StringRef Address, StringRef /*Root*/) {
  errs() << "simd-clangd has no remote index; ignoring " << Address << "\n";
  return nullptr;
}

} // namespace remote
} // namespace clang::clangd

using namespace simdtidy;

/// Never destroyed: the relay's threads may use it while the program ends.
static struct Session {
  std::string Manual;
  LaneReplies Lanes;
  QuickFixes Fixes{Lanes};
} *const Shared = new Session;

static void fromEditor(StringRef Text) {
  const json::Object Message = objectOf(Text);
  Shared->Lanes.noteRequest(Message);
  Shared->Fixes.noteRequest(Message);
}

static bool toEditor(std::string &Text) {
  if (Shared->Lanes.amendHints(Text))
    return true;
  json::Object Message = objectOf(Text);
  if (Shared->Fixes.takeReply(Message)) {
    Text.clear();
    return true;
  }
  if (!addLinks(Message, Shared->Manual) && !Shared->Lanes.amendReply(Message))
    return false;
  Text = formatv("{0}", json::Value(std::move(Message)));
  return true;
}

int main(int Count, char **Arguments) {
  const std::string Program = sys::fs::getMainExecutable(Arguments[0], Shared);
  Shared->Manual = manualOf(Program);
  LaneListener = [](FileLanes Lanes) { Shared->Lanes.keep(std::move(Lanes)); };
  HintSettingListener = [](const std::string &Path, bool AreOn) {
    Shared->Lanes.noteHintSetting(Path, AreOn);
  };
  FixListener = [](HostBuild Build) { Shared->Fixes.keep(std::move(Build)); };
  if (Error Bad =
          startRelay({fromEditor, toEditor, [] { Shared->Fixes.finish(); }})) {
    errs() << "simd-clangd: " << toString(std::move(Bad)) << "\n";
    return 1;
  }
  // It comes first, so that the user's own replaces it.
  std::string Resources = "--resource-dir=" + resourceFolderOf(Program);
  std::vector<char *> All(Arguments, Arguments + Count + 1);
  All.insert(All.begin() + 1, Resources.data());
  return clang::clangd::clangdMain(Count + 1, All.data());
}
