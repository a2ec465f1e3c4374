#include "Pairs/Differences.h"
#include "Confirm/CompilerCall.h"
#include "Edit/NoLint.h"
#include "Report/Entry.h"
#include "Report/Text.h"
#include "Support/Output.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

constexpr StringLiteral ReplayMark = "// Written by simd-tidy --verify.";

Finding findingOf(const VerifiedPair &Pair, const SourceText &Text) {
  const auto OffsetOf = [&](const SourceLine &At) -> unsigned {
    // Clang counts a byte order mark among the first line's columns.
    return std::min<size_t>(Text.bytes().size(), Text.startOf(At.Line) +
                                                     std::max(At.Column, 1U) -
                                                     1);
  };
  const unsigned Offset = OffsetOf(Pair.Place);
  const StringRef Name = Text.bytes().substr(Offset).take_while(
      [](char C) { return isAlnum(C) || C == '_'; });
  Finding New{.Check = CheckKind::Verify,
              .Place = {Offset, static_cast<unsigned>(Name.size())},
              .Function = Pair.Function,
              .Message = Pair.Function + " differs from " + Pair.against() +
                         ": " + Pair.Verdict.Detail};
  for (const auto &[At, Message] : Pair.Verdict.Notes)
    New.Notes.push_back(
        At.File == Pair.Place.File
            ? Note{OffsetOf(At), Message}
            : Note{Offset, formatv("{0}: {1}:{2}", Message, shownPath(At.File),
                                   At.Line)});
  if (!Pair.Verdict.Suggested.empty())
    New.Notes.push_back(
        {Offset, formatv("if callers keep to this, the verdict is '{0}': // "
                         "simd-tidy: assume {1}",
                         nameOf(Pair.Verdict.UnderSuggested),
                         join(Pair.Verdict.Suggested, " && "))});
  if (!Pair.Replay.empty())
    New.Notes.push_back({Offset, "to see it, build and run " + Pair.Replay});
  New.Group = xxh3_64bits(Pair.Place.File + New.Message);
  return New;
}

std::string forShell(StringRef Word) {
  if (all_of(Word, [](char C) {
        return isAlnum(C) || StringRef("+-=_./,:").contains(C);
      }))
    return Word.str();
  return "'" + join(split(Word, '\''), "'\\''") + "'";
}

/// The flags that decide what the source means, with absolute paths.
std::string commandFor(const BuiltUnit &Built, StringRef File) {
  const CodeUnit &Unit = *Built.Made.Unit;
  const CompilerCall Call = CompilerCall::of(Built.Build);
  std::string Command = std::string(Unit.IsArm ? "aarch64-linux-gnu-" : "") +
                        (Unit.IsCxx ? "g++" : "gcc");
  for (const auto &[Option, Value, IsPath] : Call.Flags) {
    if (Option.starts_with("--target") || Option == "-target" ||
        Option.starts_with("-x") || Option.starts_with("-O"))
      continue;
    Command += " " + forShell(Option);
    if (Value)
      Command += " " + forShell(IsPath && !Value->starts_with('/')
                                    ? Call.Directory + "/" + *Value
                                    : *Value);
  }
  return Command + " -O1 -w -ffp-contract=off -static " + File.str() +
         " -lm && " + (Unit.IsArm ? "qemu-aarch64 " : "") + "./a.out";
}

} // namespace

Error addDifferences(MutableArrayRef<VerifiedPair> Pairs, ScanResult &Into) {
  for (VerifiedPair &Each : Pairs) {
    if (Each.Verdict.Is != PairVerdict::Differs)
      continue;
    if (Into.Files.empty() || Into.Files.back().Path != Each.Place.File) {
      const auto Buffer = MemoryBuffer::getFile(Each.Place.File);
      if (!Buffer)
        return createFileError(Each.Place.File, Buffer.getError());
      Into.Files.push_back(
          {Each.Place.File,
           std::make_shared<const SourceText>((*Buffer)->getBuffer().str())});
    }
    FileFindings &File = Into.Files.back();
    Finding New = findingOf(Each, *File.Text);
    const clang::LangOptions Language;
    const source::FileText Lexed(
        File.Text->bytes(), Language,
        std::make_shared<source::Directives>(File.Text->bytes(), Language));
    if (!source::NoLint(Lexed).declines(CheckKind::Verify,
                                        {New.Place.Offset, endOf(New.Place)}))
      File.Findings.push_back(std::move(New));
  }
  return Error::success();
}

Expected<std::string> keepReplay(const VerifiedPair &Pair,
                                 const BuiltUnit &Built, StringRef Keep,
                                 std::set<std::string> &Taken) {
  std::string Base = Pair.Function.substr(0, 200);
  std::ranges::replace_if(Base, [](char C) { return !isAlnum(C); }, '_');
  std::string Name = Base;
  for (unsigned Count = 2; !Taken.insert(Name).second; ++Count)
    Name = Base + "-" + utostr(Count);
  const std::string Folder = Keep.str() + "/" + Name,
                    File = Built.Made.Unit->IsCxx ? "replay.cpp" : "replay.c",
                    Path = Folder + "/" + File;
  if (const std::error_code Failure = sys::fs::create_directories(Folder))
    return createFileError(Folder, Failure);
  if (Error Bad = mayReplace(Path, "a replay", [](StringRef Text) {
        return Text.starts_with(ReplayMark);
      }))
    return Bad;
  // Each line ends in a full stop or a name, never in a backslash.
  const std::string Heading = formatv(
      "{0}\n// {1} differs from {2}: {3}.\n// This exits with 0 only if the "
      "two agree, and keep in bounds.\n//   {4}\n\n",
      ReplayMark, printable(Pair.Function), printable(Pair.against()),
      printable(Pair.Verdict.Detail), printable(commandFor(Built, File)));
  if (Error Bad = writeOutput(Path, Heading + Pair.Verdict.Replay))
    return Bad;
  return Path;
}

} // namespace simdtidy::exact
