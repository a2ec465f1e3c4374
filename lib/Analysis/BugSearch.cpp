#include "Analysis/BugSearch.h"
#include "Bugs/FindBugs.h"
#include "Compile/ParsedCode.h"
#include "Compile/Prototypes.h"
#include "Lift/LiftLimits.h"
#include "Lift/Syntax/Intrinsics.h"
#include "Support/Mixing.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"
#include <mutex>

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

namespace {

using MaybeReport = std::optional<exact::BugReport>;

/// A header's functions are in many files, and an editor's in many versions.
class ReportMemo {
public:
  static ReportMemo &shared() {
    static ReportMemo &Memo = *new ReportMemo;
    return Memo;
  }
  bool recall(uint64_t Key, MaybeReport &Into) {
    const std::scoped_lock Held(Lock);
    const auto Found = Known.find(Key);
    if (Found != Known.end())
      Into = Found->second;
    return Found != Known.end();
  }
  void keep(uint64_t Key, const MaybeReport &Report) {
    const std::scoped_lock Held(Lock);
    Known[Key] = Report;
  }

private:
  std::mutex Lock;
  std::map<uint64_t, MaybeReport> Known;
};

struct Suspect {
  const FunctionDecl *Function;
  FileID File;
  TextRange Text;
  uint64_t Key = 0;
  /// Its lines count from the function's first.
  MaybeReport Report;
};

MaybeReport bugIn(const exact::Global *Code, unsigned FirstLine) {
  if (!Code)
    return std::nullopt;
  MaybeReport Found = exact::findBug(exact::Linkage(
      *Code,
      [](const exact::Global &) {
        return std::vector<const exact::Global *>();
      },
      [](const exact::Global &) { return 0; }));
  if (Found) {
    Found->Place.Line -= FirstLine;
    for (exact::SourceLine &Each : make_first_range(Found->Notes))
      Each.Line -= FirstLine;
  }
  return Found;
}

/// Clang's code generator takes much of the stack for each level.
bool isTooDeep(const Stmt &S, unsigned Depth = 0) {
  return Depth > MaxDepth || any_of(S.children(), [&](const Stmt *Child) {
           return Child && isTooDeep(*Child, Depth + 1);
         });
}

class BugSearch {
public:
  BugSearch(Sources &Src, Files &Reported, Meanings &Means)
      : Src(Src), SM(Src.manager()), Reported(Reported), Means(Means) {}

  void findSuspects();
  void examine(const WorkSharer &ShareOut);
  FoundBugs report();

private:
  FileID fileOf(const Decl &D) const {
    return SM.getFileID(SM.getExpansionLoc(D.getLocation()));
  }
  bool isWorthRunning(const FunctionDecl &Function);
  void add(const FunctionDecl &Function);
  void confirm(ArrayRef<Suspect *> Accused);
  bool hasPromises(const Suspect &Each) const;
  bool ownsToOverRead(const Suspect &Each) const;
  unsigned firstLineOf(const Suspect &Each) const;
  unsigned offsetOf(const Suspect &In, const exact::SourceLine &Place) const;
  Finding findingOf(const Suspect &Each, const exact::BugReport &Report) const;

  Sources &Src;
  const SourceManager &SM;
  Files &Reported;
  Meanings &Means;
  std::vector<Suspect> Suspects;
  DenseMap<const FunctionDecl *, bool> WorthRunning;
};

void BugSearch::add(const FunctionDecl &Function) {
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  const SourceRange Tokens =
      SM.getExpansionRange((Pattern ? Pattern : &Function)->getSourceRange())
          .getAsRange();
  const FileID File = SM.getFileID(Tokens.getBegin());
  const TextRange Text = Src.textIn(File, Tokens);
  const FileState *State = Text.empty() ? nullptr : Reported.stateOf(File);
  if (State && State->Settings && !isTooDeep(*Function.getBody()) &&
      !isa<CXXConstructorDecl, CXXDestructorDecl>(Function) &&
      !Function.isMultiVersion() && !Function.isConsteval() &&
      State->Settings->enablesBugChecks())
    Suspects.push_back({&Function, File, Text});
}

/// Those that name an intrinsic, and their callers in the same file. Other
/// code that uses a class of vectors is far too much to run.
bool BugSearch::isWorthRunning(const FunctionDecl &Function) {
  // A function that calls itself meets the answer that is put here first.
  if (const auto [Slot, IsNew] = WorthRunning.try_emplace(&Function); !IsNew)
    return Slot->second;
  const Meanings::OfDefinition &Own = Means.of(Function);
  const bool Is = (Own.NamesIntrinsic && hasVector(*Function.getBody())) ||
                  any_of(Own.Uses, [&](const Decl *Used) {
                    const auto *Callee = dyn_cast<FunctionDecl>(Used);
                    return Callee && fileOf(*Callee) == fileOf(Function) &&
                           isWorthRunning(*Callee);
                  });
  return WorthRunning[&Function] = Is;
}

void BugSearch::findSuspects() {
  // Most files have no vector in them. Of a preamble, only some functions are
  // seen.
  DenseSet<FileID> WithVectors;
  for (const FunctionDecl *Each : Src.functions())
    if (Each->isFromASTFile() || hasVector(*Each->getBody()))
      WithVectors.insert(fileOf(*Each));
  for (const FunctionDecl *Each : Src.functions())
    if (WithVectors.contains(fileOf(*Each)))
      if (const FileState *State = Reported.stateOf(fileOf(*Each));
          State && State->Settings && State->Settings->enablesBugChecks() &&
          isWorthRunning(*Each))
        add(*Each);
}

unsigned BugSearch::firstLineOf(const Suspect &Each) const {
  return SM.getPresumedLineNumber(
      SM.getComposedLoc(Each.File, Each.Text.Begin));
}

/// Whether it may have conditions that this parse does not show.
bool BugSearch::hasPromises(const Suspect &Each) const {
  const StringRef Text = SM.getBufferData(Each.File);
  return Text.contains("simd-tidy:") ||
         (Src.preprocessor().isMacroDefined("NDEBUG") &&
          Text.contains_insensitive("assert"));
}

void BugSearch::examine(const WorkSharer &ShareOut) {
  std::vector<Suspect *> New;
  SetVector<const Decl *> Needed;
  for (Suspect &Each : Suspects) {
    Each.Key = mixed(Means.digestOf(*Each.Function) +
                         Src.context().getTargetInfo().getTriple().isAArch64(),
                     xxh3_64bits(SM.getBufferData(Each.File).slice(
                         Each.Text.Begin, Each.Text.End)) +
                         SM.getColumnNumber(Each.File, Each.Text.Begin));
    if (ReportMemo::shared().recall(Each.Key, Each.Report))
      continue;
    New.push_back(&Each);
    Needed.insert(Each.Function);
  }
  if (!New.empty()) {
    Means.close(Needed);
    const exact::ParsedCode Code = exact::compileParsed(
        Src.context(), Src.preprocessor(),
        map_to_vector(New, std::mem_fn(&Suspect::Function)),
        Needed.getArrayRef());
    const auto Lines =
        map_to_vector(New, [&](Suspect *Each) { return firstLineOf(*Each); });
    const auto Examine = [&](size_t Index) {
      New[Index]->Report = bugIn(Code.Functions[Index], Lines[Index]);
      ReportMemo::shared().keep(New[Index]->Key, New[Index]->Report);
    };
    ShareOut ? ShareOut(New.size(), Examine)
             : void(for_each(seq(New.size()), Examine));
  }
  // An instantiation may be there only for a branch that is never taken.
  std::set<std::pair<FileID, unsigned>> Cleared;
  for (const Suspect &Each : Suspects)
    if (!Each.Report && Each.Function->isTemplateInstantiation())
      Cleared.emplace(Each.File, Each.Text.Begin);
  std::vector<Suspect *> Accused;
  for (Suspect &Each : Suspects)
    if (Cleared.contains({Each.File, Each.Text.Begin}))
      Each.Report.reset();
    else if (Each.Report && hasPromises(Each))
      Accused.push_back(&Each);
  if (!Accused.empty())
    confirm(Accused);
}

/// A report stands only if it also does with the function's conditions.
void BugSearch::confirm(ArrayRef<Suspect *> Accused) {
  StringMap<const exact::Global *> ByName;
  for (const Suspect *Each : Accused)
    ByName[exact::sourceNameOf(*Each->Function)];
  const exact::CompiledFile Again = exact::compileAgain(
      Src.preprocessor(),
      {.Wants = [&](StringRef Name) { return ByName.contains(Name); }});
  for (Suspect *Each : Accused) {
    const std::string Name = exact::sourceNameOf(*Each->Function);
    const unsigned Line =
        SM.getExpansionLineNumber(Each->Function->getLocation());
    Each->Report.reset();
    if (!Again.Unit)
      continue;
    for (const exact::Global &Code : Again.Unit->Globals)
      if (Code.IsDefined && Code.SourceName == Name && Code.Place.Line == Line)
        Each->Report = bugIn(&Code, firstLineOf(*Each));
  }
}

/// Whether a comment in it, or just above, speaks of reading too far.
bool BugSearch::ownsToOverRead(const Suspect &Each) const {
  static const Regex Words(
      "(//|/\\*|^ *\\*).*(over-? ?(read|run)|padd(ed|ing)|slack|out[- ]of[- ]"
      "bounds|(read|load)[a-z]* .*(past|beyond|extra|more than))|OOB_READS",
      Regex::IgnoreCase | Regex::Newline);
  const StringRef Text = SM.getBufferData(Each.File);
  const size_t Above = Text.take_front(Each.Text.Begin).rfind("\n}");
  return Words.match(
      Text.slice(Above == StringRef::npos ? 0 : Above, Each.Text.End));
}

/// A #line may lead anywhere, so a place is kept within the function.
unsigned BugSearch::offsetOf(const Suspect &In,
                             const exact::SourceLine &Place) const {
  const unsigned Line = SM.getLineNumber(In.File, In.Text.Begin) + Place.Line;
  const unsigned Offset = Place.File.empty() || Line == 0
                              ? 0
                              : SM.getFileOffset(SM.translateLineCol(
                                    In.File, Line, std::max(Place.Column, 1U)));
  return In.Text.contains(Offset)
             ? Offset
             : SM.getFileOffset(SM.getExpansionLoc(In.Function->getLocation()));
}

Finding BugSearch::findingOf(const Suspect &Each,
                             const exact::BugReport &Report) const {
  const unsigned Offset = offsetOf(Each, Report.Place);
  Finding New{.Check = Report.Check,
              .File = Reported.stateOf(Each.File)->Name,
              .Place = {Offset, Lexer::MeasureTokenLength(
                                    SM.getComposedLoc(Each.File, Offset), SM,
                                    Src.context().getLangOpts())},
              .Function = Each.Function->getNameAsString(),
              .Message = Report.Message,
              .Group = xxh3_64bits(Report.Message)};
  for (const auto &[Place, Message] : Report.Notes)
    New.Notes.push_back({offsetOf(Each, Place), Message});
  return New;
}

FoundBugs BugSearch::report() {
  FoundBugs Found;
  for (const Suspect &Each : Suspects)
    if (Each.Report)
      Found.Accused.insert(Each.Function);
  std::set<std::pair<std::string, unsigned>> Places;
  for (const Suspect &Each : Suspects) {
    if (!Each.Report || (Each.Report->IsOverRead && ownsToOverRead(Each)))
      continue;
    // A helper's mistake is told once, and not again in each caller.
    SetVector<const Decl *> Reached;
    Reached.insert(Each.Function);
    Means.close(Reached);
    if (any_of(drop_begin(Reached), [&](const Decl *Callee) {
          return Found.Accused.contains(dyn_cast<FunctionDecl>(Callee));
        }))
      continue;
    Finding New = findingOf(Each, *Each.Report);
    const FileState &State = *Reported.stateOf(Each.File);
    if (!State.Settings->enables(New.Check) ||
        State.Declined.declines(New.Check,
                                {New.Place.Offset, New.Place.Offset}))
      continue;
    Found.Functions.insert(Each.Function);
    if (Places.emplace(New.File, New.Place.Offset).second)
      Found.Findings.push_back(std::move(New));
  }
  return Found;
}

} // namespace

FoundBugs searchForBugs(Sources &Src, Files &Reported, Meanings &Means,
                        const WorkSharer &ShareOut) {
  const Triple &Machine = Src.context().getTargetInfo().getTriple();
  if ((!Machine.isX86() && !Machine.isAArch64()) || !Machine.isArch64Bit() ||
      !Machine.isLittleEndian() || Machine.isX32())
    return {};
  BugSearch Search(Src, Reported, Means);
  Search.findSuspects();
  Search.examine(ShareOut);
  return Search.report();
}

} // namespace simdtidy::source
