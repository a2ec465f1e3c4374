// Gives a quick fix its last check when the editor asks for it, so that typing
// does not wait. Meanwhile other messages pass.

#ifndef SIMD_TIDY_CLANGD_QUICKFIXES_H
#define SIMD_TIDY_CLANGD_QUICKFIXES_H

#include "LaneReplies.h"
#include "VisibleBuilds.h"
#include "llvm/Support/ThreadPool.h"

namespace simdtidy {

/// Safe to call from any thread.
class QuickFixes {
public:
  explicit QuickFixes(LaneReplies &Files) : Files(Files) {}

  /// After each analysis that has fixes.
  void keep(HostBuild Build);
  void noteRequest(const llvm::json::Object &Message);
  /// True if it is a reply with fixes of ours. It is then sent on later.
  bool takeReply(llvm::json::Object &Message);
  void finish() { Worker.wait(); }

private:
  struct Analysed {
    HostBuild Build;
    /// By the text and the edits.
    std::map<std::string, FixVerdict> Verdicts;
  };

  FixVerdict check(const std::string &Path, const llvm::json::Object &Edit);

  LaneReplies &Files;
  std::mutex Lock;
  /// By canonical path.
  std::map<std::string, std::shared_ptr<Analysed>> Latest;
  /// The path of each request for the fixes of our findings, by its id.
  std::map<std::string, std::string> Pending;
  bool ShowsDisabled = false;
  llvm::DefaultThreadPool Worker{llvm::hardware_concurrency(1)};
};

} // namespace simdtidy

#endif
