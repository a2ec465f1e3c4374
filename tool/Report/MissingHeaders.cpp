#include "Report/MissingHeaders.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace simdtidy {

/// The first header by name that has a typedef for the type.
static std::optional<std::string> definingHeader(StringRef Folder,
                                                 StringRef Name) {
  std::set<std::string> Headers;
  std::error_code Failure;
  for (sys::fs::directory_iterator Entry(Folder, Failure), End;
       !Failure && Entry != End; Entry.increment(Failure))
    if (sys::path::extension(Entry->path()).starts_with(".h"))
      Headers.insert(Entry->path());
  const Regex Definition("(typedef[^;]*[ *]|\\} *)" + Regex::escape(Name) +
                         ";");
  for (const std::string &Header : Headers) {
    const auto File = MemoryBuffer::getFile(Header);
    if (File && (*File)->getBuffer().contains((Name + ";").str()) &&
        Definition.match((*File)->getBuffer()))
      return Header;
  }
  return std::nullopt;
}

std::set<std::string> missingHeaders(const ScanResult &Scan) {
  std::set<std::pair<StringRef, StringRef>> Wanted;
  for (const auto &[Path, Errors] : Scan.Failures)
    for (const StringRef Message : Errors)
      if (const StringRef Rest = Message.split("unknown type name '").second;
          !Rest.empty())
        Wanted.emplace(sys::path::parent_path(Path), Rest.split('\'').first);
  std::set<std::string> Headers;
  for (const auto &[Folder, Name] : Wanted)
    if (std::optional<std::string> Header = definingHeader(Folder, Name))
      Headers.insert(std::move(*Header));
  return Headers;
}

} // namespace simdtidy
