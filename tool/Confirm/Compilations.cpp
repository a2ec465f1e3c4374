#include "Confirm/Compilations.h"
#include "Confirm/Mirror.h"
#include "Measure/ScratchFolder.h"
#include "Scan/Walk.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace simdtidy {
namespace {

std::string absolutePath(StringRef Path, StringRef Directory) {
  SmallString<256> Whole(Path);
  sys::path::make_absolute(Directory, Whole);
  return Whole.str().str();
}

/// In that folder, with plain messages, and past any compiler cache that stands
/// in for the compiler. These variables would make it write dependencies.
Expected<std::string> runIn(const ScratchFolder &Scratch, StringRef Directory,
                            StringRef Program,
                            ArrayRef<std::string> Arguments) {
  std::vector<std::string> Command = {
      "env", "-C", Directory.str(), "-u", "DEPENDENCIES_OUTPUT", "-u",
      "SUNPRO_DEPENDENCIES", "LC_ALL=C", "CCACHE_DISABLE=1",
      "TMPDIR=" + Scratch.path(""),
      // env would take a path with "=" for a variable.
      "sh", "-c", R"(exec "$0" "$@")", Program.str()};
  append_range(Command, Arguments);
  return Scratch.run(Command);
}

Error firstErrorIn(Error Failure, StringRef Root = "") {
  std::string Text = toString(std::move(Failure));
  for (size_t At = 0;
       !Root.empty() && (At = Text.find(Root)) != std::string::npos;)
    Text.erase(At, Root.size());
  const auto Lines = to_vector(split(Text, '\n'));
  const auto *Found =
      find_if(Lines, [](StringRef Line) { return Line.contains("error"); });
  return createStringError("it does not compile (" +
                           (Found == Lines.end() ? Lines.front() : *Found) +
                           ")");
}

} // namespace

Expected<CompiledUnit> CompiledUnit::prepare(CompilerCall Call,
                                             std::string Program) {
  auto Scratch = ScratchFolder::create();
  if (!Scratch)
    return Scratch.takeError();
  CompiledUnit Unit;
  if (Error Bad = runIn(**Scratch, Call.Directory, Program, {"--version"})
                      .moveInto(Unit.Version))
    return firstErrorIn(std::move(Bad));
  for (std::string Rule; Unit.Inputs.empty();) {
    std::vector<std::string> Arguments = {"-w", "-M", "-MT", "unit"};
    append_range(Arguments, Call.arguments(""));
    if (Error Bad = runIn(**Scratch, Call.Directory, Program, Arguments)
                        .moveInto(Rule)) {
      const std::string Complaints = toString(std::move(Bad));
      if (Call.dropFlagsIn(Complaints))
        continue;
      return firstErrorIn(createStringError(Complaints));
    }
    Unit.Inputs = {absolutePath(Call.File, Call.Directory)};
    for (const std::string &Path : prerequisitesIn(Rule))
      Unit.Inputs.push_back(absolutePath(Path, Call.Directory));
  }
  Unit.Call = std::move(Call);
  Unit.Program = std::move(Program);
  return Unit;
}

std::string CompiledUnit::keyFor(const Drafts &Changed) const {
  std::string Key = join_items('\0', "object", Program, Version, Call.Directory,
                               join(Call.arguments(""), StringRef("\0", 1)));
  for (const std::string &Path : Inputs) {
    const auto Draft =
        Changed.empty() ? Changed.end() : Changed.find(canonicalPath(Path));
    const auto OnDisk = MemoryBuffer::getFile(Path);
    Key +=
        join_items('\0', "", Path,
                   utohexstr(hashOfContents(Draft != Changed.end()
                                                ? Draft->second.Current->bytes()
                                            : OnDisk ? (*OnDisk)->getBuffer()
                                                     : "")));
  }
  return Key;
}

Expected<std::string> CompiledUnit::objectFile(const Drafts &Changed) const {
  auto Scratch = ScratchFolder::create();
  if (!Scratch)
    return Scratch.takeError();
  const std::string Root = (*Scratch)->path("tree"),
                    Object = (*Scratch)->path("unit.o");
  if (const std::error_code Code = sys::fs::create_directory(Root))
    return createFileError(Root, Code);
  std::vector<std::string> Paths = Inputs;
  Paths.push_back(Call.Directory);
  for (const CompilerFlag &Each : Call.Flags)
    if (Each.IsPath)
      Paths.push_back(absolutePath(*Each.Value, Call.Directory));
  const Drafts Shown = withIncludesUnder(Root, Inputs, Changed);
  for (const std::string &Path : Paths)
    if (Error Bad = mirrorPath(Path, Root, Shown))
      return Bad;

  // The line tables say what was inlined where. They change no code.
  std::vector<std::string> Arguments = {"-w", "-g1", "-c", "-o", Object};
  append_range(Arguments, Call.arguments(Root));
  if (Error Bad = runIn(**Scratch, Root + Call.Directory, Program, Arguments)
                      .takeError())
    return firstErrorIn(std::move(Bad), Root);
  const auto Bytes = MemoryBuffer::getFile(Object);
  if (!Bytes)
    return createStringError("the compiler wrote no object file");
  return (*Bytes)->getBuffer().str();
}

Expected<ObjectListing>
CompiledUnit::compile(const Drafts &Changed,
                      const std::optional<Cache> &Stored) const {
  const std::string Key = Stored ? keyFor(Changed) : "";
  if (const std::optional<std::string> Known =
          Stored ? Stored->loadBytes(Key) : std::nullopt)
    if (std::optional<ObjectListing> Code =
            expectedToOptional(disassemble(*Known)))
      return std::move(*Code);
  Expected<std::string> Object = objectFile(Changed);
  if (!Object)
    return Object.takeError();
  if (Stored)
    Stored->storeBytes(Key, *Object);
  return disassemble(*Object);
}

} // namespace simdtidy
