#include "Analysis/WrapperBranches.h"
#include "Source/Variation.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// Each is a whole parse. Four switches make this many.
constexpr size_t MaxBuilds = 16;

std::string digestOf(ArrayRef<Change> Changes) {
  std::string Text;
  for (const Change &Each : Changes)
    Text += join_items(' ', utostr(Each.Range.Begin), utostr(Each.Range.End),
                       Each.Text + '\0');
  return Text;
}

/// Every combination of settings that the tests can tell apart. No macro is
/// taken to imply another: MSVC defines __AVX__ but not __SSE4_1__. It stops
/// once there are too many.
static std::vector<BuildChange> buildsFor(const MacroTests &Tests) {
  std::vector<BuildChange> Builds(1);
  for (const auto &[Name, OfValue] : Tests) {
    // If the macro is tested both with #ifdef and by value, then 0 and
    // undefined are different builds. The #ifdef has been handled by now.
    const bool TriesZero = OfValue && Tests.contains({Name, false});
    for (size_t Index = 0, Count = Builds.size();
         Index < Count && Count <= MaxBuilds; ++Index) {
      BuildChange With = Builds[Index];
      if (Builds[Index].Macros[Name].has_value())
        continue;
      With.Macros[Name] = !TriesZero;
      if (!TriesZero && !featureNamedBy(Name).empty())
        With.Features.emplace(featureNamedBy(Name));
      Builds.push_back(std::move(With));
    }
  }
  return Builds;
}

static bool isThisBuild(const BuildChange &Build, const Preprocessor &PP) {
  return all_of(Build.Macros, [&](const auto &Each) {
    const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Each.first));
    return Macro ? Each.second.has_value() &&
                       truthOf(*Macro, PP.getSourceManager()) == Each.second
                 : !Each.second.has_value();
  });
}

const BuildFixes *OtherBuilds::fixesOf(const BuildChange &Build) {
  const auto [Slot, IsNew] = Parsed.try_emplace(Build);
  std::optional<BuildFixes> &Found = Slot->second;
  const auto Read = [&](ASTContext &Context, Preprocessor &PP) {
    Found = Analyse(Build, Context, PP);
  };
  // A build without x86's intrinsics has none of the functions that name them.
  if (IsNew && Reparse(Build, Read) == Reparsed::NotForX86 &&
      Src.varies().includes().hasOnlyRealIntrinsics())
    Found.emplace();
  return Found ? &*Found : nullptr;
}

std::set<std::string> OtherBuilds::agreed(const FunctionKey &Function,
                                          FunctionFixes Own) {
  // Another branch may call other wrappers, which test more macros.
  for (size_t Known = 0; Known != Own.Assumes.size();) {
    Known = Own.Assumes.size();
    const std::vector<BuildChange> Builds = buildsFor(Own.Assumes);
    if (Builds.size() > MaxBuilds)
      return {};
    for (const BuildChange &Build : Builds) {
      if (isThisBuild(Build, Src.preprocessor()))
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
