#include "Scan/FileSettings.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace simdtidy {

const FileSettings &SettingsTable::of(const std::string &Path) {
  const std::scoped_lock Held(Lock);
  const auto [Slot, IsNew] = ByPath.try_emplace(Path);
  FileSettings &File = Slot->second;
  if (!IsNew)
    return File;
  if (Error Mistake = Config.optionsFor(Path).moveInto(File.Own))
    File.Mistake = toString(std::move(Mistake));
  File.Reported = File.Mistake.empty() && !File.Own.Excluded &&
                  Wanted.isChosen(Path) &&
                  (!HeaderFilter || Wanted.Sources.contains(Path) ||
                   HeaderFilter->match(Path));
  File.Digest = xxh3_64bits(File.Reported ? toYaml(File.Own) : File.Mistake) +
                (File.Own.Counts ? File.Own.Counts->Digest : 0);
  return File;
}

} // namespace simdtidy
