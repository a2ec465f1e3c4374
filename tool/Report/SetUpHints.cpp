#include "Report/SetUpHints.h"
#include "Report/Entry.h"
#include "Report/Text.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace simdtidy {
namespace {

struct BuildSystem {
  StringLiteral File, Name, Command;
};

/// Of several, the first that a project has is the easiest to use.
constexpr BuildSystem BuildSystems[] = {
    {"CMakeLists.txt", "CMake",
     "cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON"},
    {"meson.build", "Meson", "meson setup build"},
    {"config.status", "autotools", "bear -- make"},
    {"configure", "autotools", "./configure && bear -- make"},
    {"configure.ac", "autotools",
     "autoreconf -i && ./configure && bear -- make"},
    {"GNUmakefile", "Make", "bear -- make"},
    {"Makefile", "Make", "bear -- make"},
    {"makefile", "Make", "bear -- make"},
};

bool writeHowToMakeDatabase(StringRef Root, raw_ostream &Out) {
  for (const std::string &Folder : {canonicalPath("."), Root.str()})
    for (const BuildSystem &Each : BuildSystems) {
      if (!isWithin(Folder, Root) || !sys::fs::exists(Folder + "/" + Each.File))
        continue;
      Out << formatv(
          "simd-tidy: there is no compile_commands.json, so the flags "
          "are a guess. The project uses {0}; make that file{1}{2} "
          "with:\n  {3}\n",
          Each.Name,
          Folder == canonicalPath(".") ? "" : " in " + printable(Folder),
          Each.Command.starts_with("bear") ? ", from a clean tree," : "",
          Each.Command);
      return true;
    }
  return false;
}

/// The only header in the folder that has a typedef for the type.
std::optional<std::string> definingHeader(StringRef Folder, StringRef Name) {
  const Regex Definition("(typedef[^;]*[ *]|\\} *)" + Regex::escape(Name) +
                         ";");
  std::vector<std::string> Headers;
  std::error_code Failure;
  for (sys::fs::directory_iterator Entry(Folder, Failure), End;
       !Failure && Entry != End; Entry.increment(Failure))
    if (sys::path::extension(Entry->path()).starts_with(".h"))
      if (const auto File = MemoryBuffer::getFile(Entry->path());
          File && (*File)->getBuffer().contains((Name + ";").str()) &&
          Definition.match((*File)->getBuffer()))
        Headers.push_back(Entry->path());
  return Headers.size() == 1 ? std::optional(Headers.front()) : std::nullopt;
}

/// A header that relies on its includer for a type does not parse alone.
void writeHeadersOfTypes(const FileErrors &Failures, raw_ostream &Out) {
  std::set<std::pair<StringRef, StringRef>> Wanted;
  for (const auto &[Path, Errors] : Failures)
    for (const StringRef Message : Errors)
      if (const StringRef Rest = Message.split("unknown type name '").second;
          !Rest.empty())
        Wanted.emplace(sys::path::parent_path(Path), Rest.split('\'').first);
  std::set<std::string> Headers;
  for (const auto &[Folder, Name] : Wanted)
    if (std::optional<std::string> Header = definingHeader(Folder, Name))
      Headers.insert(std::move(*Header));
  std::vector<std::string> Flags;
  for (const std::string &Header : Headers)
    Flags.insert(Flags.end(), {"-include", shownPath(Header)});
  if (!Flags.empty())
    Out << "simd-tidy: for the unknown types, add these flags in "
           ".simd-tidy.yaml\n"
        << printable(toYaml("flags", Flags)) << '\n';
}

} // namespace

StringRef causeOf(ArrayRef<std::string> Errors) {
  const StringRef First = Errors.empty() ? "" : StringRef(Errors.front());
  return First.contains("error: ") ? First.split("error: ").second : First;
}

void writeSetUpHints(const ScanResult &Scan, StringRef Root, raw_ostream &Out) {
  if (Scan.HasGuessedFlags && writeHowToMakeDatabase(Root, Out))
    return;
  // A header that is missing may be the one with the unknown types.
  if (any_of(make_second_range(Scan.Failures), [](const auto &Errors) {
        return causeOf(Errors).contains("' file not found");
      }))
    Out << "simd-tidy: if the build generates a missing header, build once "
           "first; otherwise install it, or give its folder with "
           "--extra-arg=-IFOLDER\n";
  else
    writeHeadersOfTypes(Scan.Failures, Out);
}

} // namespace simdtidy
