#include "Config/Profile.h"
#include "Config/Lookup.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace simdtidy {

Error Profile::read(StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  Lines *Current = nullptr;
  unsigned Number = 0;
  for (StringRef Line : split(Text, '\n')) {
    ++Number;
    Line = Line.trim();
    if (Line.consume_front("SF:")) {
      SmallString<256> File(Line);
      sys::path::make_absolute(sys::path::parent_path(Path), File);
      Current = &ByFile[canonicalPath(File)];
    } else if (Line.consume_front("DA:")) {
      // Racing threads can leave a counter negative.
      const auto [Place, Rest] = Line.split(',');
      unsigned At = 0;
      double Count = 0;
      if (!Current || Place.getAsInteger(10, At) ||
          Rest.split(',').first.getAsDouble(Count) || !(Count < 1e19))
        return createFileError(
            Path, Number,
            createStringError("expected 'DA:LINE,COUNT' after an 'SF:' line"));
      uint64_t &Sum = (*Current)[At];
      Sum = SaturatingAdd(Sum, static_cast<uint64_t>(std::max(Count, 0.0)));
      GreatestCount = std::max(GreatestCount, Sum);
    }
  }
  if (ByFile.empty())
    return createFileError(
        Path, createStringError("not an lcov tracefile: it has no 'SF:' line"));
  return Error::success();
}

Expected<std::shared_ptr<const Profile>>
Profile::load(const std::string &Path) {
  static std::mutex Lock;
  static std::map<std::string,
                  std::pair<sys::TimePoint<>, std::shared_ptr<const Profile>>>
      Loaded;
  sys::fs::file_status Status;
  if (const std::error_code Failure = sys::fs::status(Path, Status))
    return createFileError(Path, Failure);
  const std::scoped_lock Held(Lock);
  auto &[Changed, Known] = Loaded[canonicalPath(Path)];
  if (Known && Changed == Status.getLastModificationTime())
    return Known;
  const auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  auto New = std::make_shared<Profile>();
  New->Path = canonicalPath(Path);
  New->Digest = xxh3_64bits((*File)->getBuffer());
  if (Error Bad = New->read((*File)->getBuffer()))
    return Bad;
  Changed = Status.getLastModificationTime();
  return Known = New;
}

const Profile::Lines *Profile::linesOf(StringRef CanonicalPath) const {
  if (const auto Same = ByFile.find(CanonicalPath.str()); Same != ByFile.end())
    return &Same->second;
  for (StringRef Ending = CanonicalPath;
       !(Ending = Ending.drop_front().drop_until([](char C) {
          return C == '/';
        })).empty();) {
    SmallVector<const Lines *> Found;
    // A path that exists here is another file's.
    for (const auto &[File, Counts] : ByFile)
      if (StringRef(File).ends_with(Ending) && !sys::fs::exists(File))
        Found.push_back(&Counts);
    if (!Found.empty())
      return Found.size() == 1 ? Found.front() : nullptr;
  }
  return nullptr;
}

} // namespace simdtidy
