#include "QuickFixes.h"
#include "Relay.h"

using namespace llvm;

namespace simdtidy {

namespace {

/// Whether it lists a diagnostic of one of our checks.
bool hasOurDiagnostic(const json::Object *Holder) {
  const json::Array *All = Holder ? Holder->getArray("diagnostics") : nullptr;
  return All && any_of(*All, [](const json::Value &Each) {
           return Each.getAsObject() &&
                  parseCheck(
                      Each.getAsObject()->getString("code").value_or(""));
         });
}

/// Null unless it may be a fix of ours. An editor that takes only commands is
/// not told whose a fix is.
const json::Object *editOf(const json::Object &Action) {
  if (Action.getString("command") == "clangd.applyFix")
    return Action.getArray("arguments")->front().getAsObject();
  return hasOurDiagnostic(&Action) ? Action.getObject("edit") : nullptr;
}

/// clangd edits only the open file.
const json::Array &changesOf(const json::Object &Edit) {
  if (const json::Array *Documents = Edit.getArray("documentChanges"))
    return *Documents->front().getAsObject()->getArray("edits");
  return *Edit.getObject("changes")->begin()->second.getAsArray();
}

} // namespace

void QuickFixes::keep(HostBuild Build) {
  const std::scoped_lock Held(Lock);
  const std::string Path = Build.MainFile;
  Latest[Path] = std::make_shared<Analysed>(Analysed{std::move(Build)});
}

void QuickFixes::noteRequest(const json::Object &Message) {
  const json::Object *Parameters = Message.getObject("params");
  if (!Parameters)
    return;
  const std::scoped_lock Held(Lock);
  if (const json::Object *Able =
          objectAt(*Parameters, {"capabilities", "textDocument", "codeAction"}))
    ShowsDisabled = Able->getBoolean("disabledSupport").value_or(false);
  if (Message.getString("method") == "textDocument/codeAction" &&
      hasOurDiagnostic(Parameters->getObject("context")))
    Pending[idOf(Message)] = pathIn(*Parameters);
  else if (Message.getString("method") == "textDocument/didClose")
    Latest.erase(pathIn(*Parameters));
}

/// The very edits that the editor would make, on the text that it has now.
FixVerdict QuickFixes::check(const std::string &Path,
                             const json::Object &Edit) {
  const std::optional<OpenFile> File = Files.openFile(Path);
  std::unique_lock Held(Lock);
  const std::shared_ptr<Analysed> Known = Latest[Path];
  Held.unlock();
  if (!File || !Known)
    return {FixVerdict::Unchecked, "the file is not open"};
  ProposedFix Fix{Path, std::make_shared<SourceText>(File->text().str())};
  for (const json::Value &Each : changesOf(Edit)) {
    const json::Object &Change = *Each.getAsObject();
    const unsigned Begin = File->offsetOf(objectAt(Change, {"range", "start"})),
                   End = File->offsetOf(objectAt(Change, {"range", "end"}));
    Fix.Edits.push_back(
        {{Begin, End - Begin}, Change.getString("newText").value_or("").str()});
  }
  const auto [Slot, IsNew] = Known->Verdicts.try_emplace(
      formatv("{0}{1}", hashOfContents(File->text()),
              json::Value(json::Array(changesOf(Edit)))));
  if (IsNew)
    Slot->second = Known->Build.check(Fix).front();
  return Slot->second;
}

bool QuickFixes::takeReply(json::Object &Message) {
  std::unique_lock Held(Lock);
  // clangd's own requests have ids too.
  const auto Request =
      Pending.extract(Message.get("method") ? "" : idOf(Message));
  if (!Request || !Message.getArray("result"))
    return false;
  Worker.async([this, Reply = std::move(Message), Path = Request.mapped(),
                Disables = ShowsDisabled]() mutable {
    for (json::Value &Action : *Reply.getArray("result")) {
      const json::Object *Edit = editOf(*Action.getAsObject());
      const FixVerdict Verdict = Edit ? check(Path, *Edit) : FixVerdict();
      if (Verdict.passes())
        continue;
      // An action with nothing to do still shows its title.
      const std::string Why = json::fixUTF8("simd-tidy: " + Verdict.note());
      if (Action.getAsObject()->getString("command"))
        Action = json::Object{
            {"title", Why},
            {"command", "clangd.applyFix"},
            {"arguments", {json::Object{{"changes", json::Object()}}}}};
      else
        Action = json::Object{{"title", Why}, {"kind", "quickfix"}};
      if (Disables)
        (*Action.getAsObject())["disabled"] = json::Object{{"reason", Why}};
    }
    sendToEditor(formatv("{0}", json::Value(std::move(Reply))).str());
  });
  return true;
}

} // namespace simdtidy
