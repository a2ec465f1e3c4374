#include "Scan/IncludedSources.h"
#include "Scan/Walk.h"
#include "Source/FileRole.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace simdtidy {

static void addQuotedSources(StringRef Text, StringSet<> &Names) {
  for (size_t End = 0;
       (End = Text.find_first_of("\">", End + 1)) != StringRef::npos;) {
    const StringRef Before = Text.take_front(End);
    const StringRef Name = Before.substr(Before.find_last_of("\"<>/\\\n") + 1);
    if (hasSourceExtension(Name))
      Names.insert(Name);
  }
}

/// Files that git or the configuration leaves out of a scan count too.
static StringSet<> quotedSourcesIn(StringRef Root) {
  StringSet<> Names;
  std::error_code Unread;
  for (sys::fs::recursive_directory_iterator
           Entry(Root, Unread, /*follow_symlinks=*/false),
       End;
       Entry != End; Entry.increment(Unread)) {
    const std::string &Path = Entry->path();
    if (Unread || sys::path::filename(Path).starts_with('.') ||
        sys::path::filename(Path) == "CMakeFiles")
      Entry.no_push();
    else if ((hasSourceExtension(Path) || source::hasHeaderExtension(Path)) &&
             sys::fs::is_regular_file(Path))
      if (const auto File = MemoryBuffer::getFile(Path))
        addQuotedSources((*File)->getBuffer(), Names);
  }
  return Names;
}

bool IncludedSources::contains(StringRef Path) {
  const auto [Known, IsNew] = QuotedNames.try_emplace(projectRootOf(Path));
  if (IsNew)
    Known->second = quotedSourcesIn(Known->first);
  return Known->second.contains(sys::path::filename(Path));
}

} // namespace simdtidy
