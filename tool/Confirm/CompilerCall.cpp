#include "Confirm/CompilerCall.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace simdtidy {
namespace {

using Items = ArrayRef<StringRef>;

/// Their value may be joined to them, or be the next word.
constexpr StringRef WithPath[] = {"-I",         "-isystem",   "-iquote",
                                  "-idirafter", "-include",   "-imacros",
                                  "-isysroot",  "--sysroot=", "--sysroot"};
constexpr StringRef WithText[] = {"-D",      "-U",     "-x",
                                  "-target", "-mllvm", "--param"};
constexpr StringRef Kept[] = {
    "-O",        "-f",       "-m",        "-std=",    "--std=", "-ansi",
    "--target=", "-stdlib=", "-nostdinc", "-pthread", "-undef"};
/// These write files, load code, or make other code than the program's own.
constexpr StringRef Unwanted[] = {"-fprofile",
                                  "-fcs-profile",
                                  "-fauto-profile",
                                  "-fbranch-prob",
                                  "-fcoverage",
                                  "-ftest-coverage",
                                  "-flto",
                                  "-ffat-lto",
                                  "-fthinlto",
                                  "-fwhole-program",
                                  "-fplugin",
                                  "-fpass-plugin",
                                  "-fdump",
                                  "-fopt-info",
                                  "-fsave-opt",
                                  "-foptimization-record",
                                  "-fstack-usage",
                                  "-fcallgraph-info",
                                  "-ftime-",
                                  "-fproc-stat",
                                  "-fmem-report",
                                  "-fmodule",
                                  "-fprebuilt",
                                  "-fdeps-",
                                  "-fpch",
                                  "-fsanitize",
                                  "-fsyntax-only",
                                  "-fdiagnostics",
                                  "-fcolor",
                                  "-fcrash",
                                  "-fcompare-debug",
                                  "-fembed",
                                  "-fanalyzer",
                                  "-freport-bug",
                                  "-fdirectives-only",
                                  "-fmessage-length",
                                  "-mllvm",
                                  "-include-pch"};
/// The next word is theirs, whatever it looks like.
constexpr StringRef Skipping[] = {"-Xlinker", "-Xassembler", "-Xanalyzer",
                                  "-mllvm", "-include-pch"};

const StringRef *prefixOf(StringRef Item, Items Prefixes) {
  const auto *Found =
      find_if(Prefixes, [&](StringRef Each) { return Item.starts_with(Each); });
  return Found == Prefixes.end() ? nullptr : Found;
}

/// With the words that are passed on to the preprocessor, or to Clang proper,
/// as a driver would take them. CMake names its precompiled header in that way.
std::vector<std::string> unwrapped(ArrayRef<std::string> Line) {
  std::vector<std::string> Plain;
  for (const auto [At, Item] : enumerate(Line)) {
    StringRef Word = Item;
    const bool IsPassedOn =
        At > 0 && is_contained({"-Xclang", "-Xpreprocessor"}, Line[At - 1]);
    if (Word.consume_front("-Wp,"))
      append_range(Plain,
                   map_range(split(Word, ','), std::mem_fn(&StringRef::str)));
    else if (IsPassedOn && At > 1 && Line[At - 2] == "-target-feature")
      Plain.push_back((Word.starts_with("+") ? "-m" : "-mno-") +
                      Word.drop_front().str());
    else if (!is_contained({"-Xclang", "-Xpreprocessor"}, Word) &&
             (!IsPassedOn || !Word.starts_with("-") ||
              prefixOf(Word, {"-include", "-D", "-U", "-I"})))
      Plain.push_back(Item);
  }
  return Plain;
}

std::vector<CompilerFlag> flagsIn(ArrayRef<std::string> Line) {
  const std::vector<std::string> Words = unwrapped(Line);
  const SmallVector<StringRef> Plain(Words.begin(), Words.end());
  std::vector<CompilerFlag> Flags;
  for (Items Rest = Plain; !Rest.empty() && Rest.front() != "--";) {
    const StringRef Item = Rest.consume_front();
    const StringRef *Path = prefixOf(Item, WithPath),
                    *Taker = Path ? Path : prefixOf(Item, WithText);
    if (is_contained(Skipping, Item))
      Rest = Rest.drop_front(!Rest.empty());
    else if (prefixOf(Item, Unwanted))
      continue;
    else if (Taker && Item == *Taker && !Rest.empty())
      Flags.push_back(
          {Item.str(), Rest.consume_front().str(), Path != nullptr});
    else if (Path)
      Flags.push_back(
          {Path->rtrim('=').str(), Item.drop_front(Path->size()).str(), true});
    else if (Taker || prefixOf(Item, Kept))
      Flags.push_back({Item.str()});
  }
  return Flags;
}

} // namespace

CompilerCall CompilerCall::of(const Job &Build) {
  // A header that may be C or C++ is C++ if the first attempt failed, and most
  // C headers are that too.
  const clang::tooling::CompileCommand &Command = Build.Attempts.back();
  ArrayRef<std::string> Line = Command.CommandLine;
  CompilerCall Call{
      Build.InDatabase == Listing::NoDatabase ? "cc" : Line.front(),
      Command.Directory, Command.Filename, flagsIn(Line.drop_front())};
  if (sys::path::filename(Line.front()).contains("++"))
    Call.Flags.insert(Call.Flags.begin(), {"-xc++"});
  const auto Level = find_if(reverse(Call.Flags), [](const CompilerFlag &Each) {
    return StringRef(Each.Option).starts_with("-O");
  });
  if (Level == Call.Flags.rend() || Level->Option == "-O0")
    Call.Flags.push_back({"-O2"});
  return Call;
}

std::vector<std::string> CompilerCall::arguments(StringRef Root) const {
  const auto Moved = [&](const std::string &Path) {
    return sys::path::is_absolute(Path)       ? Root.str() + Path
           : StringRef(Path).starts_with("-") ? "./" + Path
                                              : Path;
  };
  std::vector<std::string> All;
  for (const auto &[Option, Value, IsPath] : Flags) {
    All.push_back(Option);
    if (Value)
      All.push_back(IsPath ? Moved(*Value) : *Value);
  }
  All.push_back(Moved(File));
  return All;
}

bool CompilerCall::dropFlagsIn(StringRef Complaints) {
  // A suggestion quotes a flag that the compiler does know.
  std::string Quoted;
  for (const StringRef Line : split(Complaints, '\n'))
    if (Line.contains("error"))
      Quoted += Line.split("did you mean").first;
  return std::erase_if(Flags, [&](const CompilerFlag &Each) {
    const auto [Name, Value] = StringRef(Each.Option).split('=');
    return !Each.IsPath && !prefixOf(Each.Option, {"-D", "-U", "-march="}) &&
           (StringRef(Quoted).contains("'" + Each.Option + "'") ||
            (!Value.empty() &&
             StringRef(Quoted).contains(("'" + Value + "'").str())));
  });
}

Expected<std::string> findCompiler(StringRef Name, StringRef Directory) {
  SmallString<128> Path(Name);
  if (Name.contains('/'))
    sys::path::make_absolute(Directory, Path);
  const ErrorOr<std::string> Found = sys::findProgramByName(Path);
  if (!Found || !sys::fs::can_execute(*Found))
    return createStringError("--confirm: the compiler '" + Name +
                             "' is not installed");
  return *Found;
}

} // namespace simdtidy
