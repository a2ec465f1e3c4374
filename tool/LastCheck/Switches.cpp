#include "LastCheck/Switches.h"
#include "Scan/CallSites.h"
#include "Source/Assumptions.h"
#include "Source/Directives.h"

using namespace clang;
using namespace llvm;
using simdtidy::source::Branch;
using simdtidy::source::TextRange;

namespace simdtidy {

namespace {

/// Finds macros and extensions that give conditions a wanted outcome. It may be
/// wrong; the build then does not compile, or is one more that was not needed.
class ConditionSolver {
public:
  explicit ConditionSolver(Preprocessor &PP) : PP(PP) {}

  /// With AsElse, so that neither the branch nor one before it is taken.
  bool open(const Branch &Wanted, bool AsElse) {
    for (const Branch *Each = &Wanted; Each; Each = Each->Previous)
      if (!Each->Condition.empty() &&
          !require(Each->Condition, Each == &Wanted && !AsElse,
                   Each->AsksIfDefined))
        return false;
    return true;
  }

  BuildChange Change;

private:
  bool require(ArrayRef<StringRef> Tokens, bool Holds, bool AsksIfDefined);
  bool requireOfMacro(StringRef Name, std::optional<int> Value,
                      function_ref<bool(std::optional<int>)> WillDo);

  Preprocessor &PP;
};

/// Splits at the operator, where no brackets are open.
SmallVector<ArrayRef<StringRef>> operandsOf(ArrayRef<StringRef> Tokens,
                                            StringRef Operator) {
  SmallVector<ArrayRef<StringRef>> Parts;
  int Depth = 0;
  size_t Start = 0;
  for (const auto [Index, Token] : enumerate(Tokens)) {
    Depth += (Token == "(") - (Token == ")");
    if (Depth == 0 && Token == Operator)
      Parts.push_back(
          Tokens.take_front(Index).drop_front(std::exchange(Start, Index + 1)));
  }
  Parts.push_back(Tokens.drop_front(Start));
  return Parts;
}

bool compares(int Left, StringRef Operator, int Right) {
  return Operator == "!=" ? Left != Right
                          : Operator.contains(Left < Right   ? '<'
                                              : Left > Right ? '>'
                                                             : '=');
}

bool ConditionSolver::requireOfMacro(
    StringRef Name, std::optional<int> Value,
    function_ref<bool(std::optional<int>)> WillDo) {
  if (const auto Set = Change.Macros.find(Name.str());
      Set != Change.Macros.end())
    return WillDo(Set->second);
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Name));
  int Now = 1;
  if (Macro && Macro->getNumTokens() == 1)
    std::ignore = StringRef(PP.getSpelling(Macro->tokens()[0]))
                      .rtrim("uUlL")
                      .getAsInteger(0, Now);
  if (WillDo(Macro ? std::optional(Now) : std::nullopt))
    return true;
  if (const std::optional<Extension> Own = extensionOfMacro(Name)) {
    (Value.value_or(0) ? Change.Features : Change.Lacks).emplace(nameOf(*Own));
    return true;
  }
  // No flag makes another compiler, system or processor of this one.
  if (Name.starts_with("__") || Name.starts_with("_M_") ||
      Name.starts_with("_MSC") || Name.starts_with("_WIN") ||
      Name == "_OPENMP" || namesOtherArchitecture(Name))
    return false;
  Change.Macros[Name.str()] = Value;
  if (const StringRef Feature = source::featureNamedBy(Name);
      Value.value_or(0) && !Feature.empty())
    Change.Features.emplace(Feature);
  return true;
}

bool ConditionSolver::require(ArrayRef<StringRef> Tokens, bool Holds,
                              bool AsksIfDefined) {
  for (const StringRef Operator : {"||", "&&"}) {
    const auto Parts = operandsOf(Tokens, Operator);
    if (Parts.size() == 1)
      continue;
    if ((Operator == "&&") == Holds)
      return all_of(Parts,
                    [&](auto Part) { return require(Part, Holds, false); });
    // One part is enough, and the first choice is one that needs no change.
    std::optional<BuildChange> Best;
    for (const ArrayRef<StringRef> Part : Parts)
      if (ConditionSolver Trial = *this; Trial.require(Part, Holds, false) &&
                                         (!Best || Trial.Change == Change))
        Best = Trial.Change;
    Change = Best.value_or(Change);
    return Best.has_value();
  }
  if (Tokens.size() > 1 && (Tokens[0] == "!" || Tokens[0] == "defined"))
    return require(Tokens.drop_front(), Holds != (Tokens[0] == "!"),
                   AsksIfDefined || Tokens[0] == "defined");
  if (Tokens.size() > 2 && Tokens[0] == "(" && Tokens.back() == ")")
    return require(Tokens.drop_front().drop_back(), Holds, AsksIfDefined);
  if (Tokens.empty() || !source::isIdentifier(Tokens[0]))
    return Tokens.size() == 1 && (Tokens[0] != "0") == Holds;
  if (AsksIfDefined)
    return requireOfMacro(
        Tokens[0], Holds ? std::optional(1) : std::nullopt,
        [&](auto Value) { return Value.has_value() == Holds; });
  int Limit = 0;
  if (Tokens.size() != 1 &&
      (Tokens.size() != 3 || Tokens[2].rtrim("uUlL").getAsInteger(0, Limit) ||
       std::abs(Limit / 2) > 1 << 29))
    return false;
  const auto WillDo = [&](std::optional<int> Value) {
    return compares(Value.value_or(0), Tokens.size() == 1 ? "!=" : Tokens[1],
                    Limit) == Holds;
  };
  // A width or a depth is more often doubled than raised by one.
  for (const int Value : {Limit, 2 * Limit, Limit + 1, Limit / 2, Limit - 1})
    if (WillDo(Value))
      return requireOfMacro(Tokens[0], Value, WillDo);
  return false;
}

class SwitchFinder {
public:
  SwitchFinder(const TouchedCode &Touched, const EditWatcher &Edits,
               Preprocessor &PP)
      : Edits(Edits), PP(PP), SM(PP.getSourceManager()) {
    for (const FunctionDecl *Each : make_first_range(Touched.Functions))
      forEachBranchAround(
          Edits.rangeOf(textOfFunction(*Each)),
          [&](FileID, const Branch &Around) { Fixed.insert(Around.first()); });
  }

  void addNear(SourceRange Tokens);
  /// Opens the inactive code that has any of the words.
  void addMentions(const std::set<std::string> &Words);

  std::vector<BuildChange> Found;

private:
  const source::Directives &directivesOf(FileID File) {
    auto &Known = Read[File];
    if (!Known)
      Known = source::Directives::ofHeader(SM.getBufferData(File),
                                           PP.getLangOpts());
    return *Known;
  }
  void forEachBranchAround(WrittenRange Range,
                           function_ref<void(FileID, const Branch &)> Visit);
  void addGroup(FileID File, const Branch &Any);
  void add(const Branch &Wanted, bool AsElse);

  const EditWatcher &Edits;
  Preprocessor &PP;
  const SourceManager &SM;
  std::map<FileID, std::shared_ptr<const source::Directives>> Read;
  /// The groups, by their first branch, that are done or must stay as they are.
  std::set<const Branch *> Fixed;
  std::set<const MacroInfo *> Macros;
};

/// And around the lines that include its file.
void SwitchFinder::forEachBranchAround(
    WrittenRange Range, function_ref<void(FileID, const Branch &)> Visit) {
  for (auto Place = std::pair(Range.File, Range.Text.Begin);
       Edits.Inactive.contains(Place.first);
       Place = SM.getDecomposedIncludedLoc(Place.first))
    for (const Branch *Each = directivesOf(Place.first).branchAt(Place.second);
         Each; Each = Each->Parent)
      Visit(Place.first, *Each);
}

void SwitchFinder::add(const Branch &Wanted, bool AsElse) {
  ConditionSolver Solver(PP);
  if (!Solver.open(Wanted, AsElse))
    return;
  // Macros are seen as the file leaves them, so an active branch may seem shut.
  for (const Branch *Each = Wanted.Parent;
       Each && !Fixed.contains(Each->first()); Each = Each->Parent)
    Solver.open(*Each, /*AsElse=*/false);
  if (Solver.Change != BuildChange() && !is_contained(Found, Solver.Change))
    Found.push_back(Solver.Change);
}

void SwitchFinder::addGroup(FileID File, const Branch &Any) {
  if (Fixed.contains(Any.first()))
    return;
  bool HasActive = false;
  for (const Branch *Each = Any.first(); Each; Each = Each->Next) {
    const unsigned Last = Each->Range.End - 1;
    const bool IsActive =
        none_of(Edits.Inactive.at(File), [&](TextRange Range) {
          return Range.Begin <= Last && Last < Range.End;
        });
    HasActive |= IsActive;
    if (!IsActive)
      add(*Each, /*AsElse=*/false);
    if (HasActive && !Each->Next && !Each->Condition.empty())
      add(*Each, /*AsElse=*/true);
  }
}

void SwitchFinder::addNear(SourceRange Tokens) {
  const WrittenRange Range = Edits.rangeOf(Tokens);
  if (!Edits.Inactive.contains(Range.File))
    return;
  for (const source::Directive &Line : directivesOf(Range.File).in(Range.Text))
    if (Line.Keyword.starts_with("if") && Line.In)
      addGroup(Range.File, *Line.In);
  forEachBranchAround(Range, [&](FileID File, const Branch &Around) {
    addGroup(File, Around);
  });
  for (const MacroInfo *Each : Edits.macrosIn(Range))
    if (Macros.insert(Each).second && !Each->isBuiltinMacro())
      addNear({Each->getDefinitionLoc(), Each->getDefinitionEndLoc()});
}

void SwitchFinder::addMentions(const std::set<std::string> &Words) {
  for (const auto &[File, Ranges] : Edits.Inactive)
    for (const TextRange Range : Ranges)
      for (const std::string &Word : Words) {
        const StringRef Text = SM.getBufferData(File).take_front(Range.End);
        for (size_t At = Range.Begin;
             (At = Text.find(Word, At + 1)) != StringRef::npos;)
          if (const Branch *In = directivesOf(File).branchAt(At);
              In && !isAsciiIdentifierContinue(Text[At - 1]) &&
              !isAsciiIdentifierContinue(Text.data()[At + Word.size()]))
            add(*In, /*AsElse=*/false);
      }
}

} // namespace

std::vector<BuildChange> switchesOf(const TouchedCode &Touched,
                                    const EditWatcher &Edits,
                                    Preprocessor &PP) {
  SwitchFinder Finder(Touched, Edits, PP);
  for (const SourceRange Each : Touched.Near)
    Finder.addNear(Each);
  // Other code may use an edited macro or table, instantiate an edited
  // template, or call a function that is deleted.
  std::set<std::string> Words = Edits.EditedMacros;
  for (const VarDecl *Each : make_first_range(Touched.Variables))
    Words.emplace(Each->getName());
  for (const FunctionDecl *Each : make_first_range(Touched.Functions))
    if (Each->getIdentifier() &&
        (Each->isTemplateInstantiation() ||
         !Edits.fixesIn(Each->getLocation(), /*IsStrict=*/true).empty()))
      Words.emplace(Each->getName());
  Finder.addMentions(Words);
  return std::move(Finder.Found);
}

std::string describe(const BuildChange &Change) {
  std::vector<std::string> Flags;
  Flags.reserve(Change.Macros.size());
  for (const auto &[Name, Value] : Change.Macros)
    Flags.push_back(Value ? "-D" + Name + "=" + itostr(*Value) : "-U" + Name);
  for (const std::string &Each : Change.Lacks)
    Flags.push_back("-mno-" + Each);
  for (const std::string &Each : Change.Features)
    Flags.push_back("-m" + Each);
  return join(Flags, " ");
}

} // namespace simdtidy
