#include "Lanes/Shown.h"
#include "Lanes/LaneLimits.h"
#include "Lanes/Reading.h"

using namespace llvm;

namespace simdtidy {

using namespace source;

namespace {

/// Whether the text is the sign or the saturated value of one lane. Such a lane
/// is shown as if it had only moved.
bool isOneLane(StringRef Text) {
  return (Text.consume_front("sign(") || Text.consume_front("sat(")) &&
         !Text.contains('(');
}

class MapMaker {
public:
  explicit MapMaker(const Outline &Function)
      : Flow(Function.Flow), Sources(Function), Demanded(Flow.demandedBytes()),
        MadeBy(Flow.size()) {
    for (const OutlineStatement &S : Function.Statements)
      std::fill(MadeBy.begin() + S.First, MadeBy.begin() + S.End, &S);
  }

  ShownValue valueOf(NodeId Id, std::string Name) {
    const auto [Slot, IsNew] = Known.try_emplace(Id);
    if (IsNew)
      Slot->second = make(Id);
    ShownValue Value = Slot->second;
    Value.Name = std::move(Name);
    return Value;
  }

private:
  ShownValue make(NodeId Id) const {
    const Node &N = Flow[Id];
    if (N.isKnown() || !N.isCall())
      return {};
    ShownValue Value = mapOf(N, NoNode);
    // The name of a sum of moved lanes would hide where they went.
    if (Value.Map.Lanes.empty() && MadeBy[Id] && MadeBy[Id]->MovesLanes)
      Value = mapOf(N, MadeBy[Id]->First);
    Value.IsFloat = N.Ty.Kind != TypeKind::IntVector && Value.Map.Size >= 4;
    findUnread(N, Demanded[Id], Value);
    return Value;
  }

  /// Arithmetic from the node SpeltFrom on is spelt out, and not named.
  ShownValue mapOf(const Node &N, NodeId SpeltFrom) const {
    const auto NameOf = [&](BytesRef Bytes) {
      const std::optional<SourceLane> Lane = Sources.laneOf(Bytes);
      const LaneSource *From = Lane ? &Sources[Lane->Source] : nullptr;
      return !From || From->Name.empty() ||
                     (From->IsArithmetic && From->Node >= SpeltFrom)
                 ? ""
                 : laneName(From->Name, From->Size, Lane->Offset, Lane->Size);
    };
    ShownValue Value{
        .Map = writeLanes(N.Value, widestLaneOf(N.Ty), Flow.terms(), NameOf)};
    const auto IsUnclear = [&](StringRef Lane) {
      return Lane.contains("...") || Lane.contains('?') ||
             Lane.contains(".byte") ||
             (Lane.contains('(') && !isOneLane(Lane) &&
              Lane.size() * Value.Map.Lanes.size() > LongestSpeltMap);
    };
    if (any_of(Value.Map.Lanes, IsUnclear) ||
        (SpeltFrom == NoNode && isInPlace(N.Value)))
      return {};
    for (const Byte B : N.Value)
      if (const std::optional<SourceLane> Lane = Sources.laneOf(B))
        if (const LaneSource &From = Sources[Lane->Source];
            !From.Meaning.empty())
          if (std::string Line = From.Name + " = " + From.Meaning;
              !is_contained(Value.Legend, Line))
            Value.Legend.push_back(std::move(Line));
    return Value;
  }

  /// Whether it is just one source, with nothing to say but "v0 v1". Arithmetic
  /// may be known to leave some bytes zero.
  bool isInPlace(BytesRef Value) const {
    const auto *First =
        find_if(Value, [&](Byte B) { return Sources.laneOf(B).has_value(); });
    if (First == Value.end())
      return false;
    const LaneSource &From = Sources[Sources.laneOf(*First)->Source];
    return Value == BytesRef(Flow[From.Node].Value) &&
           (From.IsArithmetic ? all_of(Value,
                                       [&](Byte B) {
                                         const std::optional<SourceLane> Lane =
                                             Sources.laneOf(B);
                                         return !Lane ||
                                                &Sources[Lane->Source] == &From;
                                       })
                              : Sources.laneOf(Value).has_value());
  }

  static void findUnread(const Node &N, ByteMask Read, ShownValue &Value) {
    for (unsigned Size = Value.Map.Lanes.empty() ? widestLaneOf(N.Ty)
                                                 : Value.Map.Size;
         ; Size /= 2) {
      Value.UnreadSize = Size;
      Value.Unread.clear();
      bool AreWhole = true;
      for (unsigned At = 0; At < N.Value.size(); At += Size) {
        const ByteMask Lane = (Read >> At) & allBytes(Size);
        AreWhole &= Lane == 0 || Lane == allBytes(Size);
        if (Lane == 0)
          Value.Unread.push_back(At / Size);
      }
      if (AreWhole)
        return;
    }
  }

  const Graph &Flow;
  Origins Sources;
  std::vector<ByteMask> Demanded;
  std::vector<const OutlineStatement *> MadeBy;
  std::map<NodeId, ShownValue> Known;
};

/// Both lists are in the order of the text.
template <typename Item>
void merge(std::vector<Item> &Into, const std::vector<Item> &Other,
           auto Reconcile) {
  for (const Item &New : Other) {
    const auto Old = std::ranges::lower_bound(Into, New.Text, {}, &Item::Text);
    if (Old != Into.end() && Old->Text == New.Text)
      Reconcile(*Old, New);
    else
      Into.insert(Old, New);
  }
}

} // namespace

ShownFunction showLanes(const Outline &Function) {
  MapMaker Maps(Function);
  const LaneComments Comments(Function);
  ShownFunction Shown{Function.Name, {Function.Start, Function.Text.End}};
  for (const OutlineStatement &S : Function.Statements) {
    if (S.Results.empty() && S.Operands.empty())
      continue;
    Shown.Statements.push_back(
        {S.Text, {}, S.MovesLanes, Comments.describe(S)});
    for (const auto &[Id, Name] : S.Results)
      Shown.Statements.back().Results.push_back(Maps.valueOf(Id, Name));
  }
  // A macro may give one piece of text several values.
  for (const auto &[Text, Id] : Function.Sites)
    merge(Shown.Sites, {{Text, Maps.valueOf(Id, "")}},
          [](ShownSite &Old, const ShownSite &New) {
            if (Old.Value.Map != New.Value.Map)
              Old.Value = {};
          });
  return Shown;
}

void mergeShown(ShownFunction &Into, const ShownFunction &Other) {
  const auto Agree = [](ShownValue &Old, const ShownValue &New) {
    if (Old.Map != New.Map)
      Old = {Old.Name};
    if (Old.Unread != New.Unread || Old.UnreadSize != New.UnreadSize)
      Old.Unread.clear();
  };
  merge(Into.Statements, Other.Statements,
        [&](ShownStatement &Old, const ShownStatement &New) {
          if (Old.Results.size() != New.Results.size())
            Old.Results.clear();
          for (auto [Mine, Theirs] : zip(Old.Results, New.Results))
            Agree(Mine, Theirs);
        });
  merge(Into.Sites, Other.Sites, [&](ShownSite &Old, const ShownSite &New) {
    Agree(Old.Value, New.Value);
  });
}

} // namespace simdtidy
