#include "Confirm/Mirror.h"
#include "Config/Lookup.h"
#include "Support/Output.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"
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

Drafts withIncludesUnder(StringRef Root, ArrayRef<std::string> Files,
                         Drafts Changed) {
  static const Regex Include(R"(^[ \t]*#[ \t]*include[ \t]*["<]/)",
                             Regex::Newline);
  for (const std::string &File : Files) {
    const auto OnDisk = MemoryBuffer::getFile(File);
    StringRef Rest = OnDisk ? (*OnDisk)->getBuffer() : "";
    if (!Rest.contains("\"/") && !Rest.contains(" </"))
      continue;
    const std::string Path = canonicalPath(File);
    if (Changed.contains(Path))
      Rest = Changed[Path].Current->bytes();
    std::string Text;
    for (SmallVector<StringRef, 1> Found; Include.match(Rest, &Found);) {
      Text += (Rest.take_front(Found[0].end() - 1 - Rest.begin()) + Root + "/")
                  .str();
      Rest = Rest.drop_front(Found[0].end() - Rest.begin());
    }
    if (!Text.empty())
      Changed[Path].Current = std::make_shared<SourceText>(Text + Rest.str());
  }
  return Changed;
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
