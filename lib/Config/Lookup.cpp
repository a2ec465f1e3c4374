#include "Config/Lookup.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <filesystem>

using namespace llvm;

namespace simdtidy {

std::shared_ptr<const ConfigLookup::Found>
ConfigLookup::nearest(StringRef Folder) {
  if (Folder.empty())
    return std::make_shared<Found>();
  std::shared_ptr<const Found> &Slot = ByFolder[Folder.str()];
  if (Slot)
    return Slot;
  SmallString<256> Path(Folder);
  sys::path::append(Path, ".simd-tidy.yaml");
  if (!sys::fs::exists(Path))
    return Slot = nearest(sys::path::parent_path(Folder));
  Found Here{Folder.str()};
  if (Error Mistake = readConfigFile(Path).moveInto(Here.Sections))
    Here.Mistake = toString(std::move(Mistake));
  return Slot = std::make_shared<Found>(std::move(Here));
}

Expected<Options> ConfigLookup::optionsFor(StringRef Path) {
  std::unique_lock Held(Lock);
  const std::shared_ptr<const Found> File =
      nearest(sys::path::parent_path(Path));
  Held.unlock();
  if (!File->Mistake.empty())
    return createStringError(File->Mistake);

  const StringRef Relative = Path.drop_front(File->Folder.size()).ltrim('/');
  const auto Matches = [&](const PathPattern &Pattern) {
    return Pattern.matches(Relative);
  };
  Options Result;
  for (const ConfigSection &Section : File->Sections)
    if (Section.Paths.empty() || any_of(Section.Paths, Matches))
      for (const Setting &Apply : Section.Settings)
        Apply(Result);
  for (const Setting &Apply : Overrides)
    Apply(Result);
  return Result;
}

std::string canonicalPath(StringRef Path) {
  std::error_code Failure;
  const auto Absolute = std::filesystem::absolute(Path.str(), Failure);
  const auto Canonical = std::filesystem::weakly_canonical(Absolute, Failure);
  return Failure ? Absolute : Canonical;
}

} // namespace simdtidy
