#include "clangd/LaneReplies.h"
#include "Config/Lookup.h"

using namespace llvm;

namespace simdtidy {
namespace {

constexpr StringLiteral Hover = "textDocument/hover",
                        Hints = "textDocument/inlayHint";

/// Null unless each of the keys leads to an object.
const json::Object *objectAt(const json::Object &From,
                             ArrayRef<StringRef> Keys) {
  const json::Object *Found = &From;
  for (const StringRef Key : Keys)
    Found = Found ? Found->getObject(Key) : nullptr;
  return Found;
}

std::string pathIn(const json::Object &Parameters) {
  const json::Object *Document = Parameters.getObject("textDocument");
  return Document
             ? canonicalPath(pathOfUri(Document->getString("uri").value_or("")))
             : "";
}

std::string idOf(const json::Object &Message) {
  const json::Value *Id = Message.get("id");
  return Id ? formatv("{0}", *Id).str() : "";
}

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

std::string hintOf(const ShownStatement &S) {
  std::vector<std::string> Maps;
  for (const ShownValue &Value : S.Results)
    if (!Value.Map.Lanes.empty())
      Maps.push_back((S.Results.size() > 1 && !Value.Name.empty()
                          ? Value.Name + ": "
                          : "") +
                     Value.Map.str());
  return S.MovesLanes && !S.HasLaneComment ? join(Maps, "; ") : "";
}

bool addHints(json::Value &Result, const FileLanes &Lanes, const OpenFile &File,
              source::TextRange Within) {
  json::Array *All = Result.getAsArray();
  if (!All || !Lanes.WantsHints)
    return false;
  const size_t Before = All->size();
  for (const ShownFunction &Function : Lanes.Functions)
    for (const ShownStatement &S : Function.Statements)
      if (Within.contains({S.Text.End, S.Text.End}))
        if (std::string Label = hintOf(S); !Label.empty())
          All->push_back(json::Object{{"position", File.positionOf(S.Text.End)},
                                      {"label", std::move(Label)},
                                      {"paddingLeft", true}});
  return All->size() > Before;
}

} // namespace

void LaneReplies::keep(FileLanes Lanes) {
  const std::scoped_lock Held(Lock);
  if (Open.contains(Lanes.Path))
    std::swap(Latest[Lanes.Path], Lanes);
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
  const auto Lanes = Latest.find(pathIn(Parameters));
  // The maps of another text would stand in the wrong places.
  if (Lanes == Latest.end() ||
      Lanes->second.Text != Open.at(Lanes->first).text())
    return false;
  const OpenFile &File = Open.at(Lanes->first);
  if (Method == Hover)
    return addHover(*Result, Lanes->second, File,
                    File.offsetOf(Parameters.getObject("position")),
                    ShowsMarkdown);
  const json::Object *Start = objectAt(Parameters, {"range", "start"});
  return addHints(*Result, Lanes->second, File,
                  {Start ? File.offsetOf(Start) : 0,
                   File.offsetOf(objectAt(Parameters, {"range", "end"}))});
}

} // namespace simdtidy
