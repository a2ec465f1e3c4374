#include "Measure/ScratchFolder.h"
#include "Support/Output.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace simdtidy {
namespace {

constexpr unsigned SecondsToWait = 900;

std::string contentsOf(StringRef Path) {
  const auto Buffer = MemoryBuffer::getFile(Path);
  return Buffer ? (*Buffer)->getBuffer().str() : "";
}

} // namespace

Expected<std::unique_ptr<ScratchFolder>> ScratchFolder::create() {
  SmallString<128> Folder;
  if (const std::error_code Code =
          sys::fs::createUniqueDirectory("simd-tidy", Folder))
    return createStringError("cannot make a temporary folder: " +
                             Code.message());
  return std::unique_ptr<ScratchFolder>(new ScratchFolder(Folder.str().str()));
}

ScratchFolder::~ScratchFolder() {
  std::ignore = sys::fs::remove_directories(Folder);
}

std::string ScratchFolder::path(StringRef Name) const {
  return Folder + "/" + Name.str();
}

Error ScratchFolder::write(StringRef Name, StringRef Text) const {
  return writeOutput(path(Name), Text);
}

Expected<std::string> ScratchFolder::run(ArrayRef<std::string> Command) const {
  const ErrorOr<std::string> Program = sys::findProgramByName(Command[0]);
  if (!Program)
    return createStringError(Command[0] + " is not installed");
  const std::string Output = path("stdout");
  const std::string Errors = path("stderr");
  // A redirection writes over a file without shortening it.
  if (Error Failure = joinErrors(write("stdout", ""), write("stderr", "")))
    return Failure;
  const SmallVector<StringRef, 16> Items(Command.begin(), Command.end());
  std::string Why;
  const int Status =
      sys::ExecuteAndWait(*Program, Items, std::nullopt,
                          {StringRef(), StringRef(Output), StringRef(Errors)},
                          SecondsToWait, 0, &Why);
  if (Status == 0)
    return contentsOf(Output);
  Why += contentsOf(Errors);
  return createStringError(Why.empty() ? "exit status " + std::to_string(Status)
                                       : Why);
}

} // namespace simdtidy
