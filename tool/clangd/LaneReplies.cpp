#include "clangd/LaneReplies.h"
#include "Config/Lookup.h"
#include "Lanes/ShortMap.h"

using namespace llvm;

namespace simdtidy {
namespace {

constexpr StringLiteral Hover = "textDocument/hover",
                        Hints = "textDocument/inlayHint";

/// "1, 4-7"
std::string listOf(ArrayRef<unsigned> Numbers) {
  std::vector<std::string> Runs;
  while (!Numbers.empty()) {
    size_t Count = 1;
    while (Count < Numbers.size() && Numbers[Count] == Numbers[0] + Count)
      ++Count;
    Runs.push_back(utostr(Numbers[0]) +
                   (Count > 1 ? "-" + utostr(Numbers[Count - 1]) : ""));
    Numbers = Numbers.drop_front(Count);
  }
  return join(Runs, ", ");
}

std::string hoverOf(const ShownValue &Value, bool IsMarkdown) {
  std::vector<std::string> Lines;
  if (!Value.Map.Lanes.empty())
    Lines.push_back(Value.Map.sentence());
  for (const std::string &Meaning : Value.Legend)
    Lines.push_back("  " + Meaning);
  if (!Value.Unread.empty())
    Lines.push_back(formatv("{0}-bit lanes that nobody reads: {1}",
                            Value.UnreadSize * 8, listOf(Value.Unread)));
  const std::string Text = join(Lines, "\n");
  return IsMarkdown && !Text.empty() ? "```text\n" + Text + "\n```" : Text;
}

bool addHover(json::Value &Result, const FileLanes &Lanes, const OpenFile &File,
              unsigned Offset, bool IsMarkdown) {
  const ShownSite *Nearest = nullptr;
  for (const ShownFunction &Function : Lanes.Functions)
    for (const ShownSite &Site : Function.Sites)
      if (Site.Text.contains(Offset) &&
          (!Nearest || Nearest->Text.contains(Site.Text)))
        Nearest = &Site;
  const std::string Text = Nearest ? hoverOf(Nearest->Value, IsMarkdown) : "";
  if (Text.empty())
    return false;
  json::Object *Own = Result.getAsObject()
                          ? Result.getAsObject()->getObject("contents")
                          : nullptr;
  if (Own)
    (*Own)["value"] =
        (Own->getString("value").value_or("") + "\n\n" + Text).str();
  else
    Result = json::Object{
        {"contents",
         json::Object{{"kind", IsMarkdown ? "markdown" : "plaintext"},
                      {"value", Text}}},
        {"range", json::Object{{"start", File.positionOf(Nearest->Text.Begin)},
                               {"end", File.positionOf(Nearest->Text.End)}}}};
  return true;
}

/// The whole of what a hint may have cut short.
std::string tooltipOf(const ShownStatement &S) {
  std::vector<std::string> Maps;
  for (const ShownValue &Value : S.Results)
    if (!Value.Map.Lanes.empty())
      Maps.push_back((Value.Name.empty() ? "" : Value.Name + ": ") +
                     Value.Map.sentence());
  return join(Maps, "\n");
}

/// JSON objects with commas between them.
std::string hintsOf(const FileLanes &Lanes, const OpenFile &File,
                    const json::Object &Parameters) {
  const json::Object *Start = objectAt(Parameters, {"range", "start"});
  const source::TextRange Within{
      Start ? File.offsetOf(Start) : 0,
      File.offsetOf(objectAt(Parameters, {"range", "end"}))};
  std::vector<std::string> All;
  for (const ShownFunction &Function : Lanes.Functions)
    for (const ShownStatement &S : Function.Statements)
      if (S.MovesLanes && !S.HasLaneComment &&
          Within.contains({S.Text.End, S.Text.End}))
        if (std::string Label = shortMapOf(S); !Label.empty())
          All.push_back(
              formatv("{0}", json::Value(json::Object{
                                 {"position", File.positionOf(S.Text.End)},
                                 {"label", std::move(Label)},
                                 {"tooltip", tooltipOf(S)},
                                 {"paddingLeft", true}})));
  return join(All, ",");
}

} // namespace

void LaneReplies::keep(FileLanes Lanes) {
  const std::scoped_lock Held(Lock);
  if (Open.contains(Lanes.Path))
    std::swap(Latest[Lanes.Path], Lanes);
}

void LaneReplies::noteHintSetting(const std::string &Path, bool AreOn) {
  const std::scoped_lock Held(Lock);
  if (AreOn)
    WithoutHints.erase(Path);
  else
    WithoutHints.insert(Path);
}

std::optional<OpenFile> LaneReplies::openFile(const std::string &Path) {
  const std::scoped_lock Held(Lock);
  return Open.contains(Path) ? std::optional(Open.at(Path)) : std::nullopt;
}

void LaneReplies::noteChange(StringRef Method, const json::Object &Parameters) {
  const std::string Path = pathIn(Parameters);
  const json::Object *Document = Parameters.getObject("textDocument");
  const json::Array *Changes = Parameters.getArray("contentChanges");
  if (Method == "Open" && Document) {
    Open.insert_or_assign(
        Path,
        OpenFile(Document->getString("text").value_or("").str(), Encoding));
  } else if (Method == "Close") {
    Open.erase(Path);
    Latest.erase(Path);
  } else if (const auto File = Open.find(Path); File != Open.end() && Changes) {
    for (const json::Value &Change : *Changes)
      if (Change.getAsObject())
        File->second.apply(*Change.getAsObject());
  }
}

void LaneReplies::noteRequest(const json::Object &Message) {
  StringRef Method = Message.getString("method").value_or("");
  const json::Object *Parameters = Message.getObject("params");
  if (!Parameters)
    return;
  const std::scoped_lock Held(Lock);
  if (is_contained<StringRef>({Hover, Hints, "initialize"}, Method))
    Pending[idOf(Message)] = Message;
  else if (Method.consume_front("textDocument/did"))
    noteChange(Method, *Parameters);
  // As clangd does, take the first format that the editor names.
  if (const json::Object *Able =
          objectAt(*Parameters, {"capabilities", "textDocument", "hover"}))
    if (const json::Array *Formats = Able->getArray("contentFormat"))
      ShowsMarkdown =
          !Formats->empty() && Formats->front().getAsString() == "markdown";
}

const FileLanes *
LaneReplies::currentLanes(const json::Object &Parameters) const {
  const auto Lanes = Latest.find(pathIn(Parameters));
  // The maps of another text would stand in the wrong places.
  return Lanes != Latest.end() &&
                 Lanes->second.Text == Open.at(Lanes->first).text()
             ? &Lanes->second
             : nullptr;
}

bool LaneReplies::amendHints(std::string &Message) {
  const std::scoped_lock Held(Lock);
  // clangd writes the keys in order, so the id comes before the result.
  const auto [Head, Own] = StringRef(Message).split(R"("result":)");
  if (!Own.ltrim().starts_with("["))
    return false;
  const auto Request =
      Pending.find(idOf(objectOf((Head + R"("result":0})").str())));
  if (Request == Pending.end() || Request->second.getString("method") != Hints)
    return false;
  const json::Object &Parameters = *Request->second.getObject("params");
  const FileLanes *Lanes = currentLanes(Parameters);
  const std::string Maps =
      Lanes && Lanes->WantsHints && !WithoutHints.contains(Lanes->Path)
          ? hintsOf(*Lanes, Open.at(Lanes->Path), Parameters)
          : "";
  if (!Maps.empty())
    Message.insert(Message.rfind(']'), (Own.contains('{') ? "," : "") + Maps);
  Pending.erase(Request);
  return true;
}

bool LaneReplies::amendReply(json::Object &Message) {
  const std::scoped_lock Held(Lock);
  // clangd's own requests have ids too.
  const auto Request =
      Pending.extract(Message.get("method") ? "" : idOf(Message));
  json::Value *Result = Message.get("result");
  if (!Request || !Result)
    return false;
  const StringRef Method = *Request.mapped().getString("method");
  if (Method == "initialize") {
    if (const json::Object *Able =
            objectAt(Message, {"result", "capabilities"}))
      Encoding = Able->getString("positionEncoding")
                     .value_or(Result->getAsObject()
                                   ->getString("offsetEncoding")
                                   .value_or(Encoding))
                     .str();
    return false;
  }
  const json::Object &Parameters = *Request.mapped().getObject("params");
  const FileLanes *Lanes = currentLanes(Parameters);
  if (Method != Hover || !Lanes)
    return false;
  const OpenFile &File = Open.at(Lanes->Path);
  return addHover(*Result, *Lanes, File,
                  File.offsetOf(Parameters.getObject("position")),
                  ShowsMarkdown);
}

} // namespace simdtidy
