#include "cli/Questions.h"
#include "Installation.h"
#include "Query/LaneQuery.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy {
namespace {

std::string listChecks() {
  std::string List;
  for (const CheckInfo &Check : allChecks())
    List += formatv("{0,-27}{1}\n", Check.Name, Check.Summary);
  return List;
}

Expected<std::string> explain(StringRef Name) {
  static const std::map<StringRef, StringRef> Pages = {
#include "CheckPages.inc"
  };
  if (const auto Page = Pages.find(Name); Page != Pages.end())
    return Page->second.str();
  return unknownChoice(
      "check", Name,
      to_vector(map_range(allChecks(), [](CheckInfo C) { return C.Name; })));
}

/// For a folder, the options of a file in it.
Expected<Options> optionsOf(const Request &Asked) {
  const std::string &Given = Asked.Paths.front();
  if (const auto Failure = sys::fs::access(Given, sys::fs::AccessMode::Exist))
    return createFileError(Given, Failure);
  return ConfigLookup(Asked.Overrides)
      .optionsFor(canonicalPath(Given) +
                  (sys::fs::is_directory(Given) ? "/file" : ""));
}

Expected<std::string> dumpConfig(const Request &Asked) {
  Expected<Options> Settings = optionsOf(Asked);
  if (!Settings)
    return Settings.takeError();
  return toYaml(*Settings);
}

/// clang-tidy carries on without a plugin that is not there.
Expected<std::string> pluginPath(const Request &Asked) {
  const std::string Path = pluginOf(Asked.Program);
  if (const auto Failure = sys::fs::access(Path, sys::fs::AccessMode::Exist))
    return createFileError(Path, Failure);
  return Path + "\n";
}

Expected<std::string> answerLanes(const Request &Asked) {
  Expected<Options> Settings = optionsOf(Asked);
  if (!Settings)
    return Settings.takeError();
  return answerLaneQuery(Asked.Lanes,
                         {.Allowed = Settings->Isa.value_or(ExtensionSet()),
                          .Cpus = Settings->Cpus,
                          .Avoid = Settings->Avoid,
                          .SearchEffort = Settings->SearchEffort});
}

} // namespace

std::optional<Expected<std::string>> answer(const Request &Asked) {
  if (Asked.ListChecks)
    return listChecks();
  if (Asked.Explain)
    return explain(*Asked.Explain);
  if (Asked.DumpConfig)
    return dumpConfig(Asked);
  if (Asked.PluginPath)
    return pluginPath(Asked);
  if (!Asked.Lanes.empty())
    return answerLanes(Asked);
  return std::nullopt;
}

} // namespace simdtidy
