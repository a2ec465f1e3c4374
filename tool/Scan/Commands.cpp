#include "Scan/Commands.h"
#include "Config/Lookup.h"
#include "Scan/Walk.h"
#include "Source/FileRole.h"
#include "clang/Tooling/ArgumentsAdjusters.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace clang::tooling;
using namespace llvm;
using simdtidy::source::hasHeaderExtension;

namespace simdtidy {
namespace {

/// The database in the folder; empty if there is none.
std::string databaseIn(const Twine &Folder) {
  for (const char *Name : {"/compile_commands.json", "/compile_flags.txt"})
    if (sys::fs::exists(Folder + Name))
      return (Folder + Name).str();
  return "";
}

Expected<std::unique_ptr<CompilationDatabase>> parseDatabase(StringRef Path,
                                                             StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  std::string Why;
  if (Path.ends_with(".txt"))
    return FixedCompilationDatabase::loadFromBuffer(
        sys::path::parent_path(Path), Text, Why);
  // Clang reads JSON as YAML, and takes a file that is cut short for whole.
  if (Error Malformed =
          json::parse(json::isUTF8(Text) ? Text
                                         : StringRef(json::fixUTF8(Text)))
              .takeError())
    return Malformed;
  auto Listed = JSONCompilationDatabase::loadFromBuffer(
      Text, Why, JSONCommandLineSyntax::AutoDetect);
  if (!Listed)
    return createStringError(Why);
  return inferTargetAndDriverMode(inferMissingCompileCommands(
      expandResponseFiles(std::move(Listed), vfs::getRealFileSystem())));
}

/// Drops the compiler and the input, which CMake passes after "--".
Expected<std::unique_ptr<CompilationDatabase>>
databaseOfFlags(ArrayRef<std::string> Flags) {
  std::vector<const char *> Arguments = {"simd-tidy", "--"};
  for (const std::string &Flag : Flags)
    if (Flag.starts_with('@') && !sys::fs::exists(Flag.substr(1)))
      return createStringError("the response file " + Flag + " is missing");
    else
      Arguments.push_back(Flag.c_str());
  int Count = Arguments.size();
  std::string Why;
  auto Fixed = FixedCompilationDatabase::loadFromCommandLine(
      Count, Arguments.data(), Why, canonicalPath("."));
  if (!Fixed)
    return createStringError("the flags after '--' compile nothing: " +
                             StringRef(Why).trim());
  return expandResponseFiles(std::move(Fixed), vfs::getRealFileSystem());
}

/// For a file without flags: the folders that projects usually include from.
CompileCommand guessCommand(StringRef File, StringRef Root) {
  CommandLineArguments Arguments = {"clang"};
  const StringRef Own = sys::path::parent_path(File);
  for (StringRef Folder = Own; !Folder.empty() && isWithin(Folder, Root);
       Folder = sys::path::parent_path(Folder)) {
    // A project's "string.h" beside the file must not replace the system's.
    if (Folder != Own)
      Arguments.push_back(("-I" + Folder).str());
    if (sys::fs::is_directory(Folder + "/include"))
      Arguments.push_back(("-I" + Folder + "/include").str());
  }
  Arguments.push_back(File.str());
  return {Own, File, Arguments, ""};
}

/// Such as "ccache KEY=VALUE" and "env X=1". distcc may stand for the compiler.
void dropLaunchers(CommandLineArguments &Line) {
  static constexpr StringRef Launchers[] = {"ccache", "sccache",    "distcc",
                                            "icecc",  "buildcache", "env"};
  // Clang's reader of the database may have dropped the name, and left a
  // setting.
  const auto IsLauncher = [](StringRef Word) {
    return is_contained(Launchers, sys::path::filename(Word)) ||
           Word.split('/').first.contains('=');
  };
  while (Line.size() > 1 && IsLauncher(Line[0])) {
    const bool IsEnv = sys::path::filename(Line[0]) == "env";
    auto Next = Line.begin() + 1;
    while (Next + 1 < Line.end() &&
           (Next->starts_with('-') ? IsEnv : StringRef(*Next).contains('=')))
      Next += is_contained({"-u", "-C"}, *Next) ? 2 : 1;
    Line.erase(Line.begin(), std::min(Next, Line.end() - 1));
    if (Line[0].starts_with('-') || hasSourceExtension(Line[0]))
      Line.insert(Line.begin(), "cc");
  }
}

CompileCommand
with(CompileCommand Command, const CommandLineArguments &Extra,
     ArgumentInsertPosition Where = ArgumentInsertPosition::END) {
  CommandLineArguments &Line = Command.CommandLine;
  // A flag such as -x counts only before the file.
  if (Line.size() > 1 && Line.back() == Command.Filename &&
      !is_contained(Line, "--") && hasHeaderExtension(Line.back()))
    Line.insert(std::prev(Line.end()), "--");
  Line = getInsertArgumentAdjuster(Extra, Where)(Line, Command.Filename);
  return Command;
}

std::vector<CompileCommand> attemptsFor(const CompileCommand &Command) {
  // Clang knows few of their extensions, and finds the module line anyway.
  if (hasModuleExtension(Command.Filename)) {
    const CompileCommand AsCxx =
        with(Command, {"-std=c++20", "-xc++"}, ArgumentInsertPosition::BEGIN);
    return {AsCxx, with(AsCxx, {"-std=c++23"})};
  }
  if (!hasHeaderExtension(Command.Filename))
    return {Command};
  const CompileCommand AsCxx = with(Command, {"-xc++"});
  const bool IsCxx =
      !is_contained({".h", ".inc"}, sys::path::extension(Command.Filename)) ||
      any_of(Command.CommandLine, [](StringRef Flag) {
        return Flag.contains("++") && !Flag.contains('/');
      });
  if (IsCxx)
    return {AsCxx};
  return {with(Command, {"-xc"}), AsCxx};
}

} // namespace

Job withFlags(Job Work, ArrayRef<std::string> Extra) {
  for (CompileCommand &Command : Work.Attempts)
    Command = with(Command, Extra);
  Work.Guessed = false;
  return Work;
}

Expected<Commands::Database> Commands::load(const std::string &Path) {
  Database &Slot = ByPath[canonicalPath(Path)];
  if (Slot)
    return Slot;
  const auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return createFileError(Path, Buffer.getError());
  SmallString<256> Absolute(Path);
  std::ignore = sys::fs::make_absolute(Absolute);
  if (Error Bad =
          parseDatabase(Absolute, (*Buffer)->getBuffer()).moveInto(Slot))
    return createFileError(Path,
                           createStringError("not a compilation database: " +
                                             toString(std::move(Bad))));
  return Slot;
}

Expected<Commands::Database> Commands::nearestDatabase(StringRef Folder) {
  if (Folder.empty()) {
    // The current folder may be a build folder beside the sources.
    const std::string Here = databaseIn(".");
    return Here.empty() ? Database() : load(Here);
  }
  if (const auto Known = ByFolder.find(Folder.str()); Known != ByFolder.end())
    return Known->second;
  std::string Path = databaseIn(Folder);
  if (Path.empty())
    Path = databaseIn(Folder + "/build");
  Expected<Database> Found =
      Path.empty() ? nearestDatabase(sys::path::parent_path(Folder))
                   : load(Path);
  if (Found)
    ByFolder[Folder.str()] = *Found;
  return Found;
}

Expected<Commands::Database> Commands::databaseFor(StringRef File) {
  if (Given.Flags) {
    if (!FromFlags)
      if (Error Bad = databaseOfFlags(*Given.Flags).moveInto(FromFlags))
        return Bad;
    return FromFlags;
  }
  if (Given.Database.empty())
    return nearestDatabase(sys::path::parent_path(File));
  if (!sys::fs::is_directory(Given.Database))
    return load(Given.Database);
  if (const std::string Path = databaseIn(Given.Database); !Path.empty())
    return load(Path);
  return createFileError(
      Given.Database,
      createStringError("holds no compile_commands.json or compile_flags.txt"));
}

std::set<std::string> Commands::listedFiles() const {
  std::set<std::string> Files;
  for (const Database &Each : make_second_range(ByPath))
    for (const std::string &File : Each->getAllFiles())
      if (hasSourceExtension(File))
        Files.insert(canonicalPath(File));
  return Files;
}

static std::set<std::string> extensionFlagsOf(const CompileCommand &Command) {
  static const Regex Extension(
      "^(-m(s+e|avx|fma|f16c|arch)|[-/]arch:|-x[A-Z])");
  std::set<std::string> Flags;
  copy_if(Command.CommandLine, std::inserter(Flags, Flags.end()),
          [](StringRef Flag) { return Extension.match(Flag); });
  return Flags;
}

/// Whether it turns on an extension that another of the database's does not.
bool Commands::hasOwnExtensions(const CompileCommand &Command,
                                const Database &Among) {
  const auto [Known, IsNew] = ExtensionFlags.try_emplace(Among);
  if (IsNew)
    for (const CompileCommand &Each : Among->getAllCompileCommands())
      if (hasSourceExtension(Each.Filename))
        Known->second.insert(extensionFlagsOf(Each));
  const std::set<std::string> Own = extensionFlagsOf(Command);
  return any_of(Known->second, [&](const std::set<std::string> &Other) {
    return !std::ranges::includes(Other, Own);
  });
}

Expected<std::vector<Job>> Commands::jobsFor(const std::string &File,
                                             const Options &Settings) {
  Expected<Database> Source = databaseFor(File);
  if (!Source)
    return Source.takeError();
  std::vector<CompileCommand> Listed;
  if (*Source)
    Listed = (*Source)->getCompileCommands(File);
  // A list of flags, which is the same for all files, names this compiler.
  Listing InDatabase = *Source ? Listing::Unlisted : Listing::NoDatabase;
  if (!Listed.empty() && !Listed[0].CommandLine.empty() &&
      StringRef(Listed[0].CommandLine[0]).ends_with("clang-tool"))
    InDatabase = Listing::NoDatabase;
  else if (!Listed.empty() && Listed[0].Heuristic.empty())
    InDatabase = Listing::Listed;
  const bool Borrows = InDatabase == Listing::Unlisted && !Listed.empty() &&
                       hasOwnExtensions(Listed[0], *Source);
  const bool Guessed = Listed.empty() && Settings.Flags.empty();
  if (Listed.empty())
    Listed.push_back(guessCommand(File, Given.ProjectRoot));

  std::vector<Job> Jobs;
  const Variants OnlyOne = {{"", {}}};
  for (CompileCommand Command : Listed) {
    if (Command.CommandLine.empty())
      return createFileError(File,
                             createStringError("its compile command is empty"));
    dropLaunchers(Command.CommandLine);
    Command.Output.clear();
    Command.CommandLine = combineAdjusters(
        getClangStripOutputAdjuster(),
        getClangStripDependencyFileAdjuster())(Command.CommandLine, File);
    Command = with(Command, Given.ExtraBefore, ArgumentInsertPosition::BEGIN);
    Command = with(Command, Settings.Flags);
    for (const auto &[Name, Flags] :
         Settings.FlagVariants.empty() ? OnlyOne : Settings.FlagVariants) {
      Job Next{File, attemptsFor(with(with(Command, Flags), Given.ExtraAfter)),
               Guessed && Flags.empty(), InDatabase, Borrows};
      if (none_of(Jobs,
                  [&](const Job &J) { return J.Attempts == Next.Attempts; }))
        Jobs.push_back(std::move(Next));
    }
  }
  return Jobs;
}

} // namespace simdtidy
