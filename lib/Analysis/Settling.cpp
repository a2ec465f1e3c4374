// Most functions of a shared header have no advice, and the file that includes
// it can only restrict them further. So they are analysed once, with the
// preamble. In an editor, the same goes for those that an edit leaves alone.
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
  for (const auto &[Key, Source] : Unknown) {
    if (Unsettled.contains(Source.Function))
      continue;
    std::optional<ShownFunction> &Slot = Quiet.Maps[Key];
    for (const ShownFunction &Each :
         Out.Lanes[Edited.stateOf(Source.File)->Name])
      if (Each.Text.End == Source.Text.End)
        Slot = shifted(Each, -Source.Text.Begin);
  }
}

void Analyser::settle() {
  // The instantiations of a template must agree, and a file may add more.
  for (const Lifted &Unit : make_pointee_range(Functions))
    if (Unit.Source.Function->isTemplateInstantiation())
      Unsettled.insert(Unit.Source.Function);
  // A lambda is found only through the function around it.
  for (const DeclContext *Inner : to_vector(Unsettled))
    for (; Inner; Inner = Inner->getLexicalParent())
      if (const auto *Outer = dyn_cast<FunctionDecl>(Inner))
        Unsettled.insert(Outer);
  for (const FunctionDecl *Each : Src.functions())
    // One with a deduced type may hand out a generic lambda.
    if (Each->isFromASTFile() && !Unsettled.contains(Each) &&
        !Each->getDeclaredReturnType()->getContainedAutoType())
      Out.Settled.insert(Each->getGlobalID().getRawValue());
}

} // namespace simdtidy::source
