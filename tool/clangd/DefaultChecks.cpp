// Has the checks run unless someone turns them off on purpose.
//
// clangd joins the globs of .clang-tidy with those of .clangd, falls back on
// its own defaults if there are none, and runs the checks that it knows to be
// fast. The last glob that matches a check decides.
#include "Config/Options.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "clangd/Wrap.h"
#include "llvm/ADT/FunctionExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using clang::tidy::ClangTidyOptions;

namespace clang::clangd {
class ThreadsafeFS;
} // namespace clang::clangd

namespace simdtidy {

using clang::clangd::ThreadsafeFS;
using Provider = unique_function<void(ClangTidyOptions &, StringRef) const>;
using ProviderRef = function_ref<void(ClangTidyOptions &, StringRef)>;

std::optional<bool> clangdIsFast(StringRef Check) ORIGINAL(isFastTidyCheck);
std::optional<bool> isFast(StringRef Check) IN_PLACE_OF(isFastTidyCheck);

Provider clangdTidyFiles(ThreadsafeFS &Files) ORIGINAL(provideClangTidyFiles);
Provider tidyFiles(ThreadsafeFS &Files) IN_PLACE_OF(provideClangTidyFiles);

ClangTidyOptions clangdOptions(ProviderRef Provide, StringRef File)
    ORIGINAL(getTidyOptionsForFile);
ClangTidyOptions options(ProviderRef Provide, StringRef File)
    IN_PLACE_OF(getTidyOptionsForFile);

std::optional<bool> isFast(StringRef Check) {
  return parseCheck(Check) ? true : clangdIsFast(Check);
}

/// "-*,bugprone-*" was written without these checks in mind, but
/// "-*,simd-lane-access" was not.
static void spareFromClearing(std::string &Globs) {
  SmallVector<StringRef> Items;
  SplitString(Globs, Items, ",\n");
  for (StringRef &Item : Items)
    Item = Item.trim();
  auto Latest = find_if(reverse(Items), [](StringRef Item) {
    return Item.starts_with("simd-") ||
           (Item.consume_front("-") && Item.ltrim() == "*");
  });
  if (Latest == Items.rend() || Latest->starts_with("simd-"))
    return;
  Items.insert(Latest.base(), "simd-*");
  Globs = join(Items, ",");
}

Provider tidyFiles(ThreadsafeFS &Files) {
  return
      [Read = clangdTidyFiles(Files)](ClangTidyOptions &Tidy, StringRef File) {
        Read(Tidy, File);
        if (Tidy.Checks)
          spareFromClearing(*Tidy.Checks);
      };
}

/// Added any earlier, the glob would keep clangd from using its defaults.
ClangTidyOptions options(ProviderRef Provide, StringRef File) {
  ClangTidyOptions Tidy = clangdOptions(Provide, File);
  // There is no provider under --clang-tidy=false.
  if (Provide)
    Tidy.Checks = "simd-*," + Tidy.Checks.value_or("");
  return Tidy;
}

} // namespace simdtidy
