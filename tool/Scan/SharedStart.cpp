#include "Scan/SharedStart.h"
#include "Scan/ScanLimits.h"
#include "Scan/Walk.h"
#include "Source/Directives.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace simdtidy {
namespace {

struct LeadingLine {
  std::string Text;
  /// Where the next line starts.
  unsigned End = 0;
};

/// A macro with more to it could be the place of a fix.
bool canBeShared(const source::Directive &Line) {
  if (Line.Keyword == "define")
    return !Line.HasParameters && is_contained({1U, 2U}, Line.Tokens.size());
  return Line.Keyword == "include" && !Line.included().empty() &&
         (Line.Tokens[0].starts_with('<') || Line.Tokens[0].starts_with('"')) &&
         !hasSourceExtension(Line.included());
}

std::string plainTextOf(const source::Directive &Line) {
  return ("#" + Line.Keyword + " " + join(Line.Tokens, " ")).str();
}

/// The directives before any code, as far as a preamble may hold them.
std::vector<LeadingLine> leadingLinesOf(StringRef Text) {
  clang::LangOptions Language;
  Language.LineComment = true;
  const std::string Head =
      Text.take_front(clang::Lexer::ComputePreamble(Text, Language).Size).str();
  const source::Directives All(Head, Language);
  std::vector<LeadingLine> Lines;
  for (const source::Directive &Line : All.all()) {
    // A comment that goes on past the line's end must not be cut.
    const size_t Break = Head.find('\n', Line.Range.Begin);
    const StringRef Whole = StringRef(Head).slice(Line.Range.Begin, Break);
    if (!canBeShared(Line) || Break == std::string::npos ||
        Whole.contains('\\') || Whole.rtrim().contains('\r') ||
        Whole.count("/*") != Whole.count("*/"))
      break;
    Lines.push_back({plainTextOf(Line), static_cast<unsigned>(Break + 1)});
  }
  return Lines;
}

/// All of a command but the file's name.
std::string flagsOf(const Job &Work) {
  const clang::tooling::CompileCommand &Command = Work.Attempts.front();
  std::string Key = Command.Directory + sys::path::extension(Work.File).str();
  for (const std::string &Word : Command.CommandLine)
    if (sys::path::filename(Word) != sys::path::filename(Work.File))
      Key += '\0' + Word;
  return Key;
}

/// A tree with a level for the flags, and one for each line.
struct StartNode {
  /// Gives the jobs under it that have found no start.
  std::vector<size_t>
  assign(std::vector<std::string> Above,
         MutableArrayRef<std::shared_ptr<SharedStart>> Into);

  std::string Line;
  std::map<std::string, StartNode> Next;
  std::vector<size_t> Jobs;
};

std::vector<size_t>
StartNode::assign(std::vector<std::string> Above,
                  MutableArrayRef<std::shared_ptr<SharedStart>> Into) {
  if (!Line.empty())
    Above.push_back(Line);
  for (StartNode &Longer : make_second_range(Next))
    append_range(Jobs, Longer.assign(Above, Into));
  if (Jobs.size() < FewestThatShare || !StringRef(Line).starts_with("#include"))
    return Jobs;
  const auto Start = std::make_shared<SharedStart>();
  Start->Lines = std::move(Above);
  for (const size_t Index : Jobs)
    Into[Index] = Start;
  return {};
}

} // namespace

std::optional<unsigned> SharedStart::lengthIn(StringRef Text) const {
  const std::vector<LeadingLine> Own = leadingLinesOf(Text);
  if (!std::ranges::equal(ArrayRef(Own).take_front(Lines.size()), Lines, {},
                          &LeadingLine::Text))
    return std::nullopt;
  return Own[Lines.size() - 1].End;
}

std::vector<std::shared_ptr<SharedStart>>
findSharedStarts(ArrayRef<const Job *> Jobs, const Workspace &Files) {
  std::vector<std::shared_ptr<SharedStart>> Starts(Jobs.size());
  std::map<std::string, uint64_t> Unused;
  const auto Disk = Files.open("/", Unused);
  StartNode Root;
  for (const auto [Index, Work] : enumerate(Jobs)) {
    if (Jobs.size() < FewestThatShare || !hasSourceExtension(Work->File))
      continue;
    const auto File = Disk->getBufferForFile(Work->File);
    StartNode *At = &Root.Next[flagsOf(*Work)];
    for (const LeadingLine &Line :
         leadingLinesOf(File ? (*File)->getBuffer() : "")) {
      // A name in quotes is first looked for beside the file.
      const StringRef Folder =
          Line.Text.ends_with('"') ? sys::path::parent_path(Work->File) : "";
      At = &At->Next[Line.Text + Folder.str()];
      At->Line = Line.Text;
    }
    At->Jobs.push_back(Index);
  }
  Root.assign({}, Starts);
  return Starts;
}

} // namespace simdtidy
