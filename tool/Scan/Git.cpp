#include "Scan/Git.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace simdtidy {

std::string workingTreeOf(StringRef Path) {
  while (!Path.empty() && !sys::fs::exists(Path + "/.git"))
    Path = sys::path::parent_path(Path);
  return Path.str();
}

Expected<std::vector<std::string>>
runGit(StringRef Folder, ArrayRef<StringRef> Arguments, char Separator) {
  const ErrorOr<std::string> Git = sys::findProgramByName("git");
  if (!Git)
    return createStringError("git is not installed");
  SmallString<128> Paths[2];
  FileRemover Removers[2];
  for (auto [Path, Remover] : zip(Paths, Removers)) {
    if (const auto Failure =
            sys::fs::createTemporaryFile("simd-tidy", "", Path))
      return createFileError("a temporary file for git", Failure);
    Remover.setFile(Path);
  }

  SmallVector<StringRef> Command = {"git", "--literal-pathspecs", "-C", Folder};
  append_range(Command, Arguments);
  const bool Failed =
      sys::ExecuteAndWait(*Git, Command, std::nullopt,
                          {StringRef(), Paths[0].str(), Paths[1].str()}) != 0;
  const auto Output = MemoryBuffer::getFile(Paths[Failed]);
  if (!Output)
    return createFileError(Paths[Failed], Output.getError());
  const StringRef Text = (*Output)->getBuffer();
  if (Failed)
    return createStringError("git: " + Text.split('\n').first);
  SmallVector<StringRef> Parts;
  Text.split(Parts, Separator, /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return std::vector<std::string>(Parts.begin(), Parts.end());
}

} // namespace simdtidy
