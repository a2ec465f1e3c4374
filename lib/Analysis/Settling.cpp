// Most functions of a shared header have no advice, and the file that includes
// it can only restrict them further. So they are analysed once, with the
// preamble. In an editor, the same goes for those that an edit leaves alone.
#include "Analysis/Analyser.h"
#include "Config/Setting.h"
#include "Source/Functions.h"
#include "Source/References.h"
#include "Support/Mixing.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/Support/xxhash.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

namespace {

/// By digest: the lane maps of each function, from the start of its body.
struct QuietFunctions {
  static QuietFunctions &shared() {
    // Never destroyed, as clangd's threads may outlive main.
    static auto &All = *new QuietFunctions;
    return All;
  }
  static constexpr size_t MostKept = 4096;

  std::mutex Lock;
  std::map<uint64_t, std::optional<ShownFunction>> Maps;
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
  QuietFunctions &Quiet = QuietFunctions::shared();
  const std::scoped_lock Held(Quiet.Lock);
  const auto Known = Quiet.Maps.find(Key);
  if (Known == Quiet.Maps.end()) {
    Unknown.emplace_back(Key, *Source);
    return false;
  }
  if (const std::optional<ShownFunction> &Maps = Known->second)
    Out.Lanes[Edited.stateOf(Source->File)->Name].push_back(
        shifted(*Maps, Source->Text.Begin));
  return true;
}

void Analyser::remember() {
  QuietFunctions &Quiet = QuietFunctions::shared();
  const std::scoped_lock Held(Quiet.Lock);
  if (Quiet.Maps.size() > QuietFunctions::MostKept)
    Quiet.Maps.clear();
  DenseMap<unsigned, const ShownFunction *> ByEnd;
  if (!Unknown.empty())
    for (const ShownFunction &Each :
         Out.Lanes[Edited.stateOf(SM.getMainFileID())->Name])
      ByEnd[Each.Text.End] = &Each;
  for (const auto &[Key, Source] : Unknown) {
    if (Unsettled.contains(Source.Function))
      continue;
    std::optional<ShownFunction> &Slot = Quiet.Maps[Key];
    if (const ShownFunction *Maps = ByEnd.lookup(Source.Text.End))
      Slot = shifted(*Maps, -Source.Text.Begin);
  }
}

void Analyser::settle() {
  SettledPreamble &Start = Out.Settled;
  for (const Decl *Each : Src.context().getTraversalScope())
    if (Each->isFromASTFile())
      Start.Declarations.push_back(Each->getGlobalID());
  // What was instantiated after the preamble will be so again in each file.
  for (const FunctionDecl *Each : Src.functions()) {
    if (!Each->isFromASTFile())
      continue;
    if (Unsettled.contains(Each) || Limits.limitsOthers(*Each))
      Start.Open.push_back(Each->getGlobalID());
    else if (LiftedAs.contains(Each))
      Start.ByText[placeOfBody(*Each)].push_back(Each->getGlobalID());
  }
  Src.references().settle(Start);
}

} // namespace simdtidy::source
