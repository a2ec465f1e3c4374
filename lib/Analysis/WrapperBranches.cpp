#include "Analysis/WrapperBranches.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// Each is a whole parse. Four levels of x86 and two switches of the project's
/// own make this many.
constexpr size_t MaxBuilds = 16;

std::string digestOf(ArrayRef<Change> Changes) {
  std::string Text;
  for (const Change &Each : Changes)
    Text += join_items(' ', utostr(Each.Range.Begin), utostr(Each.Range.End),
                       Each.Text + '\0');
  return Text;
}

/// Each level of x86 that the macros tell apart, with each choice of the rest.
static std::vector<BuildChange> buildsFor(const MacroNames &Names) {
  std::set<unsigned> Ranks = {0};
  for (const std::string &Name : Names)
    Ranks.insert(levelOf(Name).value_or(MacroLevel()).Rank);
  std::vector<BuildChange> Builds;
  for (const unsigned Rank : Ranks) {
    BuildChange &New = Builds.emplace_back();
    for (const std::string &Name : Names)
      if (const std::optional<MacroLevel> Level = levelOf(Name)) {
        New.Macros[Name] = Level->Rank <= Rank;
        if (Level->Rank == Rank)
          New.Features.emplace(Level->Feature);
      }
  }
  for (const std::string &Name : Names) {
    const size_t Count =
        levelOf(Name) || Builds.size() > MaxBuilds ? 0 : Builds.size();
    for (size_t Index = 0; Index < Count; ++Index) {
      Builds[Index].Macros[Name] = false;
      BuildChange With = Builds[Index];
      With.Macros[Name] = true;
      if (StringRef(Name).contains_insensitive("FMA"))
        With.Features.emplace("fma");
      Builds.push_back(std::move(With));
    }
  }
  return Builds;
}

static bool isThisBuild(const BuildChange &Build, const Preprocessor &PP) {
  return all_of(Build.Macros, [&](const auto &Each) {
    const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Each.first));
    return Each.second ? isSet(Macro) : !Macro;
  });
}

const BuildFixes *OtherBuilds::fixesOf(const BuildChange &Build) {
  const auto [Slot, IsNew] = Parsed.try_emplace(Build);
  std::optional<BuildFixes> &Found = Slot->second;
  if (IsNew)
    Reparse(Build, [&](Sema &Other) { Found = Analyse(Other); });
  return Found ? &*Found : nullptr;
}

std::set<std::string> OtherBuilds::agreed(const FunctionKey &Function,
                                          FunctionFixes Own,
                                          const Preprocessor &PP) {
  // Another branch may call other wrappers, which test more macros.
  for (size_t Known = 0; Known != Own.Assumes.size();) {
    Known = Own.Assumes.size();
    const std::vector<BuildChange> Builds = buildsFor(Own.Assumes);
    if (Builds.size() > MaxBuilds)
      return {};
    for (const BuildChange &Build : Builds) {
      if (isThisBuild(Build, PP))
        continue;
      const BuildFixes *Other = fixesOf(Build);
      if (!Other)
        return {};
      // A function that a build lacks needs nothing of it.
      if (const auto Same = Other->find(Function); Same != Other->end()) {
        set_intersect(Own.Digests, Same->second.Digests);
        set_union(Own.Assumes, Same->second.Assumes);
      }
      if (Own.Digests.empty())
        return {};
    }
  }
  return Own.Digests;
}

} // namespace simdtidy::source
