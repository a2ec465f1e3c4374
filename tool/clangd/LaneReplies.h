// Adds lane maps to clangd's hovers and inlay hints.
#ifndef SIMD_TIDY_CLANGD_LANEREPLIES_H
#define SIMD_TIDY_CLANGD_LANEREPLIES_H

#include "Listeners.h"
#include "Messages.h"
#include "clangd/OpenFile.h"
#include <map>
#include <mutex>
#include <set>

namespace simdtidy {

/// Safe to call from any thread.
class LaneReplies {
public:
  void keep(FileLanes Lanes);
  void noteHintSetting(const std::string &Path, bool AreOn);
  /// As the editor has it now.
  std::optional<OpenFile> openFile(const std::string &Path);
  void noteRequest(const llvm::json::Object &Message);
  /// True if it has changed the message.
  bool amendReply(llvm::json::Object &Message);
  /// True if the text is a list of inlay hints; it then has the maps too. It is
  /// not parsed, which would take longer than clangd took to answer.
  bool amendHints(std::string &Message);

private:
  void noteChange(llvm::StringRef Method, const llvm::json::Object &Parameters);
  const FileLanes *currentLanes(const llvm::json::Object &Parameters) const;

  std::mutex Lock;
  std::string Encoding = "utf-16";
  bool ShowsMarkdown = false;
  /// By canonical path.
  std::map<std::string, OpenFile> Open;
  std::map<std::string, FileLanes> Latest;
  std::set<std::string> WithoutHints;
  /// The requests whose replies are of interest, by their ids as JSON.
  std::map<std::string, llvm::json::Object> Pending;
};

} // namespace simdtidy

#endif
