#include "Source/FileRole.h"
#include "Support/SharedMemo.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <map>
#include <mutex>

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// Whether the file is reached through a header of the command line that calls
/// itself the system's. CMake's precompiled headers do, to silence warnings.
static bool isPrecompiled(FileID File, const SourceManager &SM) {
  for (SourceLocation From = SM.getIncludeLoc(File); From.isValid();
       From = SM.getIncludeLoc(File)) {
    if (!SM.getFileEntryRefForID(SM.getFileID(From)))
      return !SM.isInSystemHeader(SM.getLocForStartOfFile(File));
    if (!SM.isInSystemHeader(From))
      return false;
    File = SM.getFileID(From);
  }
  return false;
}

static bool isInSystemFolder(FileEntryRef File, const Preprocessor &PP) {
  FileManager &Files = PP.getFileManager();
  const StringRef Own = Files.getCanonicalName(File.getDir());
  // The nearest folder decides, as a project may lie under a system folder.
  std::pair<size_t, bool> Nearest;
  for (const DirectoryLookup &Each :
       PP.getHeaderSearchInfo().search_dir_range())
    if (const OptionalDirectoryEntryRef Folder = Each.getDirRef())
      if (StringRef Rest = Own;
          Rest.consume_front(Files.getCanonicalName(*Folder)) &&
          (Rest.empty() || Rest.starts_with('/')))
        Nearest = std::max(Nearest, {Own.size() - Rest.size(),
                                     Each.isSystemHeaderDirectory()});
  return Nearest.second;
}

std::string absolutePathOf(FileEntryRef File, const SourceManager &SM) {
  SmallString<256> Path(File.getName());
  SM.getFileManager().makeAbsolutePath(Path);
  sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  return std::string(Path);
}

FileRole roleOf(StringRef Path, StringRef Text) {
  // Projects keep copies under any name, some as a single file.
  if (sys::path::filename(Path).equals_insensitive("sse2neon.h") ||
      Text.contains("\n#define SSE2NEON_H"))
    return FileRole::Intrinsics;
  if (Text.contains("\nSIMDE_BEGIN_DECLS_"))
    return FileRole::Simde;
  if (Text.contains("SIMDE_") || Text.contains("HEDLEY_VERSION"))
    for (StringRef Folder = sys::path::parent_path(Path); !Folder.empty();
         Folder = sys::path::parent_path(Folder))
      if (sys::fs::exists(Folder + "/simde-common.h"))
        return FileRole::Simde;
  return FileRole::Project;
}

FileRole roleOf(FileEntryRef File, StringRef Text, const SourceManager &SM) {
  static auto &Known =
      *new SharedMemo<std::tuple<sys::fs::UniqueID, time_t, size_t>, FileRole>;
  return Known.get(
      {File.getUniqueID(), File.getModificationTime(), Text.size()},
      [&] { return roleOf(absolutePathOf(File, SM), Text); });
}

FileRole roleOf(FileID File, const Preprocessor &PP) {
  const SourceManager &SM = PP.getSourceManager();
  const OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  if (!Entry)
    return FileRole::Project;
  const bool System =
      SM.isInSystemHeader(SM.getLocForStartOfFile(File)) &&
      (!isPrecompiled(File, SM) || isInSystemFolder(*Entry, PP));
  if (System && Entry->getName().ends_with("intrin.h"))
    return FileRole::Intrinsics;
  const FileRole Own =
      roleOf(*Entry, SM.getBufferDataOrNone(File).value_or(""), SM);
  return System && Own == FileRole::Project ? FileRole::System : Own;
}

bool declaresNeon(FileID File, const SourceManager &SM) {
  const OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  return Entry && sys::path::filename(Entry->getName()) == "arm_neon.h";
}

bool isIntrinsicsLibrary(StringRef Folder) {
  const auto Holds = [&](StringRef Name) {
    return sys::fs::exists(Folder + "/" + Name);
  };
  const StringRef Name = sys::path::filename(Folder);
  return Holds("simde-common.h") ||
         (Name.contains_insensitive("simde") &&
          (Holds("simde/simde-common.h") || Holds("x86/sse2.h"))) ||
         (Name.contains_insensitive("sse2neon") && Holds("sse2neon.h"));
}

bool hasHeaderExtension(StringRef Path) {
  return is_contained({".h", ".hh", ".hpp", ".hxx", ".h++", ".inc", ".inl",
                       ".ipp", ".tcc", ".tpp"},
                      sys::path::extension(Path).lower());
}

} // namespace simdtidy::source
