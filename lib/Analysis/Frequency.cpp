#include "Analysis/Frequency.h"
#include "Config/Lookup.h"
#include "Cost/AsWritten.h"
#include "Cost/Cpu.h"
#include "Source/CountedLoop.h"
#include "Source/References.h"
#include "clang/AST/StmtCXX.h"
#include <cmath>

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// A loop is taken to make this many passes, and a deeper nest adds no more.
constexpr double PassesOfALoop = 8;
constexpr unsigned DeepestNest = 3;
/// Callers are followed this far up.
constexpr unsigned MostCallers = 4;
/// In a profile, a line is rare if the hottest ran this many times as often.
constexpr double RareShare = 4096;

/// "do ... while (0)" only makes one statement of several.
static bool isLoop(const Stmt &S) {
  const auto *Do = dyn_cast<DoStmt>(&S);
  return isa<ForStmt, WhileStmt, CXXForRangeStmt>(S) ||
         (Do && !isa<IntegerLiteral, CXXBoolLiteralExpr>(
                    Do->getCond()->IgnoreParenImpCasts()));
}

static unsigned loopsAround(SourceLocation Loc, const Stmt *Body,
                            const SourceManager &SM) {
  unsigned Depth = 0;
  const auto Holds = [&](const Stmt *S) {
    const CharSourceRange Text =
        S ? SM.getExpansionRange(S->getSourceRange()) : CharSourceRange();
    return Text.isValid() && SM.isPointWithin(SM.getExpansionLoc(Loc),
                                              Text.getBegin(), Text.getEnd());
  };
  for (const Stmt *S = Body; S && !isa<Expr>(S);) {
    Depth += isLoop(*S);
    const auto Inner = find_if(S->children(), Holds);
    S = Inner == S->child_end() ? nullptr : *Inner;
  }
  return Depth;
}

static bool loopsOverData(const Stmt *S, const ASTContext &Ctx) {
  if (!S || isa<Expr>(S))
    return false;
  return (isLoop(*S) && !passesOf(*S, Ctx)) ||
         any_of(S->children(),
                [&](const Stmt *Child) { return loopsOverData(Child, Ctx); });
}

/// An inline function is written to be called in a loop, seen or not, unless it
/// is that loop.
static unsigned depthOf(const FunctionDecl &Function, Sources &Src,
                        unsigned Callers = MostCallers) {
  constexpr size_t MostUses = 6;
  unsigned Depth =
      (Function.isInlined() || Function.hasAttr<AlwaysInlineAttr>()) &&
      !loopsOverData(Function.getBody(), Src.context());
  for (const DeclUse &Use :
       Src.references().to(Function).take_front(Callers ? MostUses : 0))
    if (Use.IsCall && Use.From && Use.From != &Function && Depth < DeepestNest)
      Depth = std::max(
          Depth, loopsAround(Use.Loc, Use.From->getBody(), Src.manager()) +
                     depthOf(*Use.From, Src, Callers - 1));
  return Depth;
}

Frequency::Frequency(Sources &Src, const Options &Settings, const Lifted &Unit,
                     ArrayRef<source::Unit> Uses)
    : Src(Src), Counts(Settings.Counts.get()), Unit(Unit) {
  if (!Unit.Source.Macro) {
    Depth = depthOf(*Unit.Source.Function, Src);
    Entries =
        countAt(Unit.Source.Body.front()->getBeginLoc(), *Unit.Source.Function);
  }
  // Like an inline function, a header's macro has callers in other files.
  Depth = std::max<unsigned>(Depth, Unit.Source.Macro &&
                                        Src.isHeader(Unit.Source.File));
  for (const source::Unit &Each : Uses) {
    if (Depth < DeepestNest)
      Depth =
          std::max(Depth, loopsAround(Each.Macro->Use, Each.Function->getBody(),
                                      Src.manager()) +
                              depthOf(*Each.Function, Src));
    if (const std::optional<double> Count =
            countAt(Each.Macro->Use, *Each.Function))
      Entries = Entries.value_or(0) + *Count;
  }
}

/// A line without code of its own has the count of the nearest before it.
std::optional<double> Frequency::countAt(SourceLocation Loc,
                                         const FunctionDecl &In) const {
  const SourceManager &SM = Src.manager();
  const OptionalFileEntryRef File =
      Counts ? SM.getFileEntryRefForID(SM.getFileID(SM.getExpansionLoc(Loc)))
             : std::nullopt;
  const Profile::Lines *Lines =
      File ? Counts->linesOf(canonicalPath(absolutePathOf(*File, SM)))
           : nullptr;
  if (!Lines)
    return std::nullopt;
  const SourceRange Body = In.getBody()->getSourceRange();
  const auto First = Lines->lower_bound(
                 SM.getExpansionLineNumber(In.getLocation())),
             End = Lines->upper_bound(SM.getExpansionLineNumber(Body.getEnd()));
  if (First == Lines->end() || First == End)
    return 0;
  const auto Next = Lines->upper_bound(SM.getExpansionLineNumber(Loc));
  return (Next == Lines->begin() || std::prev(Next)->first < First->first
              ? First
              : std::prev(Next))
      ->second;
}

double Frequency::runsOf(NodeId Id) const {
  const unsigned Own = Unit.Flow[Id].LoopDepth;
  if (!Entries)
    return std::pow(PassesOfALoop, std::min(Depth + Own, DeepestNest));
  // A profile counts all of a macro's code at the line of its use.
  if (Unit.Source.Macro || Unit.Nodes[Id].Used.isInvalid())
    return *Entries;
  return countAt(Unit.Nodes[Id].Used, *Unit.Source.Function).value_or(*Entries);
}

uint32_t Frequency::weightOfCount(double Count) const {
  const double Scaled =
      Entries ? Count * RareShare /
                    std::max<double>(Counts->GreatestCount, RareShare)
              : Count;
  return Count == 0 ? 0 : std::clamp<double>(Scaled, 1, MostRunsThatCount);
}

uint32_t Frequency::weightOf(NodeId Id) const {
  return weightOfCount(runsOf(Id));
}

uint32_t Frequency::weightOutsideLoops() const {
  return weightOfCount(Entries.value_or(std::pow(PassesOfALoop, Depth)));
}

double Frequency::cycles(const Target &For) const {

  std::map<double, std::set<const Node *>> ByCount;
  for (const auto [Id, N] : enumerate(Unit.Flow.nodes()))
    if (N.isCall())
      ByCount[runsOf(Id)].insert(&N);
  double Sum = 0;
  const auto Models = cpusFor(For);
  for (const auto &[Count, Calls] : ByCount) {
    const MachineCode Code =
        compileAsWritten(Unit.Flow, For.Native, Setup::Hoisted,
                         [&](const Node &N) { return !Calls.contains(&N); });
    for (const Cpu *Model : Models)
      Sum += Count * Model->cyclesFor(Model->price(Code)) / Models.size();
  }
  return Sum;
}

void Frequency::score(Finding &Found, const FixWorth &Worth,
                      const Target &For) const {
  // A fix of the whole view has other nodes, so the step is found by its text.
  Found.Runs =
      Entries.value_or(std::pow(PassesOfALoop, std::min(Depth, DeepestNest)));
  const SourceManager &SM = Src.manager();
  for (const auto [Id, From] : enumerate(Unit.Nodes)) {
    const unsigned Offset =
        From.Used.isValid()
            ? SM.getFileOffset(Unit.Source.Macro ? SM.getSpellingLoc(From.Used)
                                                 : SM.getFileLoc(From.Used))
            : ~0U;
    if (Unit.Flow[Id].isCall() &&
        Offset - Found.Place.Offset < Found.Place.Length &&
        (Found.InLoop || Entries))
      Found.Runs = runsOf(Id);
  }
  Found.Worth = (Worth.Gain * Found.Runs) - Worth.Reading;
  const double Whole = Entries && !Unit.Source.Macro ? cycles(For) : 0;
  for (const CpuCosts &Price :
       Whole > 0 ? Found.Costs : std::vector<CpuCosts>()) {
    const Cpu &Model = Cpu::named(Price.Cpu);
    Found.Share +=
        Found.Runs *
        (Model.cyclesFor(Price.Before) - Model.cyclesFor(Price.After)) / Whole /
        Found.Costs.size();
  }
  Found.Share = std::clamp(Found.Share, 0.0, 1.0);
}

} // namespace simdtidy::source
