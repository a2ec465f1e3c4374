// In an editor, a function that an edit leaves alone keeps its findings and its
// lane maps.
#include "Analysis/Analyser.h"
#include "Config/Setting.h"
#include "Source/References.h"
#include "Support/Mixing.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/Support/xxhash.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

namespace {

/// Offsets are from the start of the function's body.
struct Remembered {
  std::optional<ShownFunction> Maps;
  std::vector<Finding> Findings;
};

struct EarlierFunctions {
  static EarlierFunctions &shared() {
    // Never destroyed, as clangd's threads may outlive main.
    static auto &All = *new EarlierFunctions;
    return All;
  }
  static constexpr size_t MostKept = 4096;

  std::mutex Lock;
  std::map<uint64_t, Remembered> ByDigest;
};

ShownFunction shifted(ShownFunction Function, unsigned By) {
  const auto Shift = [&](TextRange &Text) {
    Text = {Text.Begin + By, Text.End + By};
  };
  Shift(Function.Text);
  for (ShownStatement &Each : Function.Statements)
    Shift(Each.Text);
  for (ShownSite &Each : Function.Sites)
    Shift(Each.Text);
  return Function;
}

Finding shifted(Finding Found, unsigned By) {
  Found.Place.Offset += By;
  for (Note &Each : Found.Notes)
    Each.Offset += By;
  for (TextEdit &Each : Found.Edits)
    Each.Range.Offset += By;
  return Found;
}

TextRange textOf(const TextEdit &Edit) {
  return {Edit.Range.Offset, Edit.Range.Offset + Edit.Range.Length};
}

bool liesIn(const Finding &Found, TextRange Body) {
  return all_of(Found.Notes,
                [&](const Note &Each) { return Body.contains(Each.Offset); }) &&
         all_of(Found.Edits, [&](const TextEdit &Each) {
           return Body.contains(textOf(Each));
         });
}

uint64_t digestOfSurroundings(Sources &Src, const Options &Settings) {
  const SourceManager &SM = Src.manager();
  const FileText &Main = Src.textOf(SM.getMainFileID());
  std::string Text =
      toYaml(Settings) + utostr(SM.loaded_sloc_entry_size()) +
      Src.preprocessor().getPredefines() +
      join(Src.context().getTargetInfo().getTargetOpts().Features, "") +
      SM.getBufferName(SM.getLocForStartOfFile(SM.getMainFileID())).str();
  unsigned From = 0;
  for (const FunctionDecl *Each : Src.functions())
    // A directive or a NOLINTBEGIN reaches past the function that holds it.
    if (const std::optional<Unit> Body = unitOf(*Each, Src);
        Body && Body->File == SM.getMainFileID() && Body->Text.Begin >= From &&
        !Main.hasDirective(Body->Text) &&
        !Main.text(Body->Text).contains("LINT")) {
      Text += Main.text({From, Body->Text.Begin});
      From = Body->Text.End;
    }
  return xxh3_64bits(Text + Main.text().substr(From).str());
}

} // namespace

bool Analyser::recall(const FunctionDecl &Function) {
  const std::optional<Unit> Source = unitOf(Function, Src);
  // Callers bear on a function's advice.
  if (!Source || Source->File != SM.getMainFileID() || !settingsOf(*Source) ||
      Function.isCXXClassMember() || Function.isTemplateInstantiation() ||
      !Src.references().to(Function).empty())
    return false;
  if (!Surroundings)
    Surroundings = digestOfSurroundings(Src, *settingsOf(*Source));
  const uint64_t Key =
      mixed(*Surroundings + Means.digestOf(Function),
            xxh3_64bits(Src.textOf(Source->File).text(Source->Text)));
  EarlierFunctions &Earlier = EarlierFunctions::shared();
  const std::scoped_lock Held(Earlier.Lock);
  const auto Known = Earlier.ByDigest.find(Key);
  if (Known == Earlier.ByDigest.end()) {
    Unknown.emplace_back(Key, *Source);
    return false;
  }
  FileState &State = *Edited.stateOf(Source->File);
  if (const std::optional<ShownFunction> &Maps = Known->second.Maps)
    Out.Lanes[State.Name].push_back(shifted(*Maps, Source->Text.Begin));
  for (const Finding &Each : Known->second.Findings)
    for (const TextEdit &Edit :
         Out.Findings.emplace_back(shifted(Each, Source->Text.Begin)).Edits)
      State.Claimed.add({textOf(Edit), Edit.Text});
  return true;
}

bool Analyser::standsAlone(const Unit &Source) {
  if (Unsettled.contains(Source.Function))
    return false;
  const auto Advised = WithAdvice.find(Source.Function);
  if (Advised == WithAdvice.end())
    return true;
  // A profile goes by lines. Whether a fix deletes a helper or a table depends
  // on its other users.
  return !settingsOf(Source)->Counts &&
         none_of(Means.of(*Source.Function).Uses,
                 [&](const Decl *Used) {
                   return SM.isInMainFile(
                       SM.getExpansionLoc(Used->getLocation()));
                 }) &&
         all_of(Advised->second, [&](size_t Index) {
           return liesIn(Out.Findings[Index], Source.Text);
         });
}

void Analyser::remember() {
  EarlierFunctions &Earlier = EarlierFunctions::shared();
  const std::scoped_lock Held(Earlier.Lock);
  if (Earlier.ByDigest.size() > EarlierFunctions::MostKept)
    Earlier.ByDigest.clear();
  DenseMap<unsigned, const ShownFunction *> ByEnd;
  if (!Unknown.empty())
    for (const ShownFunction &Each :
         Out.Lanes[Edited.stateOf(SM.getMainFileID())->Name])
      ByEnd[Each.Text.End] = &Each;
  for (const auto &[Key, Source] : Unknown) {
    if (!standsAlone(Source))
      continue;
    Remembered &Slot = Earlier.ByDigest[Key] = {};
    if (const ShownFunction *Maps = ByEnd.lookup(Source.Text.End))
      Slot.Maps = shifted(*Maps, -Source.Text.Begin);
    for (const size_t Index : WithAdvice.lookup(Source.Function))
      Slot.Findings.push_back(shifted(Out.Findings[Index], -Source.Text.Begin));
  }
}

} // namespace simdtidy::source
