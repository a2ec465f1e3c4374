#include "Confirm/Mirror.h"
#include "Support/Output.h"
#include <filesystem>

using namespace llvm;
namespace fs = std::filesystem;

namespace simdtidy {

/// Gives the real path that was reached.
static Expected<fs::path> follow(const fs::path &Path, const std::string &Root,
                                 const Drafts &Changed) {
  fs::path Here = "/";
  for (const fs::path &Part : Path.relative_path()) {
    if (Part == "..")
      Here = Here.parent_path();
    if (Part == ".." || Part == "." || Part.empty())
      continue;
    Here /= Part;
    const std::string Copy = Root + Here.string();
    std::error_code Code;
    const bool IsNew = !fs::exists(fs::symlink_status(Copy, Code));
    Code.clear();
    if (fs::is_symlink(Here, Code)) {
      const fs::path Link = Here;
      if (Error Bad = follow(Link.parent_path() / fs::read_symlink(Link, Code),
                             Root, Changed)
                          .moveInto(Here))
        return Bad;
      if (IsNew)
        fs::create_symlink(Root + Here.string(), Copy, Code);
    } else if (IsNew && fs::is_directory(Here, Code)) {
      fs::create_directory(Copy, Code);
    } else if (IsNew && Changed.contains(Here)) {
      if (Error Bad = writeOutput(Copy, Changed.at(Here).Current->bytes()))
        return Bad;
    } else if (IsNew) {
      fs::create_symlink(Here, Copy, Code);
    }
    if (Code)
      return createFileError(Here.string(), Code);
  }
  return Here;
}

Error mirrorPath(StringRef Path, StringRef Root, const Drafts &Changed) {
  // This also rules out a loop of links.
  std::error_code Code;
  return fs::exists(Path.str(), Code)
             ? follow(Path.str(), Root.str(), Changed).takeError()
             : Error::success();
}

std::vector<std::string> prerequisitesIn(StringRef Rule) {
  std::vector<std::string> Paths(1);
  for (Rule = Rule.split(':').second; !Rule.empty();) {
    if (Rule.consume_front("\\\n") || Rule.consume_front(" ") ||
        Rule.consume_front("\n")) {
      Paths.emplace_back();
      continue;
    }
    const bool IsEscaped =
        is_contained({"\\ ", "\\\t", "\\#", "$$"}, Rule.take_front(2));
    Paths.back() += Rule[IsEscaped];
    Rule = Rule.drop_front(1 + IsEscaped);
  }
  std::erase(Paths, "");
  return Paths;
}

} // namespace simdtidy
