#include "Lanes/Origins.h"
#include "Graph/Roles.h"
#include "Lanes/LaneLimits.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace simdtidy::source {

Origins::Origins(const Outline &Function) {
  for (const NodeId Id : seq(Function.Flow.size()))
    addSources(Function, Id);
  nameApart(Function);
}

/// Bytes that have no name yet are named after the variable that holds them.
/// Bytes of an input are renamed only if the variable holds them all in their
/// own places, as after a load or a cast.
void Origins::addSources(const Outline &Function, NodeId Id) {
  const Node &N = Function.Flow[Id];
  const std::string &Holder = Function.Holders[Id];
  if (N.isStore())
    return;
  if (const auto Earlier = Function.Repeats.find(Id);
      Earlier != Function.Repeats.end()) {
    for (const auto [B, Same] :
         zip(N.Value, Function.Flow[Earlier->second].Value))
      Owners.try_emplace(B, Owners.lookup(Same));
    return;
  }
  const uint32_t Own = All.size();
  const auto *First =
      find_if(N.Value, [](Byte B) { return B > UndefinedByte; });
  const bool IsInPlace = all_of(enumerate(N.Value), [&](const auto &Each) {
    return Each.value() <= UndefinedByte ||
           Owners.lookup(Each.value()) ==
               std::pair<uint32_t, unsigned>(Owners.lookup(*First).first,
                                             Each.index());
  });
  for (const auto [Offset, B] : enumerate(N.Value)) {
    const Term::Kind Is = Function.Flow.terms()[B].Is;
    if (Is != Term::Input && Is != Term::Result)
      continue;
    const auto [Owner, IsNew] = Owners.try_emplace(B, Own, Offset);
    if (!IsNew) {
      const uint32_t Source = Owner->second.first;
      if (Source == Own || Holder.empty() || !All[Source].Name.empty() ||
          (Is == Term::Input && !IsInPlace))
        continue;
      Owner->second = {Own, Offset};
    }
    if (All.size() == Own)
      All.push_back({Id, static_cast<unsigned>(N.Value.size()), Holder});
    All.back().IsArithmetic |= Is == Term::Result;
  }
}

void Origins::nameApart(const Outline &Function) {
  std::vector<NodeId> LastUse(All.size(), NoNode);
  for (const auto [Id, N] : enumerate(Function.Flow.nodes())) {
    const auto Note = [&](const Node &Holds) {
      for (const Byte B : Holds.isStore() ? BytesRef() : Holds.Value)
        if (const auto Owner = Owners.find(B); Owner != Owners.end())
          LastUse[Owner->second.first] = Id;
    };
    Note(N);
    for (const NodeId Operand : N.Operands)
      Note(Function.Flow[Operand]);
  }
  StringSet<> Lexemes;
  for (const RawToken &Tok : Function.File.tokensIn(Function.Text))
    Lexemes.insert(Function.File.lexeme(Tok));

  std::vector<bool> MovesLanes(Function.Flow.size());
  for (const OutlineStatement &S : Function.Statements)
    std::fill(MovesLanes.begin() + S.First, MovesLanes.begin() + S.End,
              S.MovesLanes);
  StringMap<NodeId> InUseUntil;
  for (const auto [Each, Last] : zip(All, LastUse)) {
    if (Last == NoNode || (Each.Name.empty() && Each.IsArithmetic))
      continue;
    // Such a sum is shown as lanes of the old value, which must stay the old
    // one's.
    const bool IsSpeltOut = Each.IsArithmetic && MovesLanes[Each.Node];
    const auto IsFree = [&](StringRef Name) {
      if (IsSpeltOut && InUseUntil.contains(Name) &&
          Name.count('\'') < MostPrimes)
        return false;
      return InUseUntil.lookup(Name) <= Each.Node;
    };
    const StringRef Spelling = Function.Spellings[Each.Node];
    if (Each.Name.empty() && !Spelling.empty() &&
        all_of(Spelling, [](char C) { return isAlnum(C) || C == '_'; }))
      Each.Name = Spelling;
    for (unsigned Count = 0; Each.Name.empty(); ++Count)
      if (const std::string Letter = std::string(1, 'a' + (Count % 26)) +
                                     std::string(Count / 26, '\'');
          !Lexemes.contains(Letter) && IsFree(Letter)) {
        Each.Name = Letter;
        Each.Meaning = Spelling;
      }
    while (!IsFree(Each.Name))
      Each.Name += '\'';
    InUseUntil[Each.Name] = Last;
  }
}

std::optional<SourceLane> Origins::laneOf(BytesRef Lane) const {
  const auto First = Owners.find(Lane.front());
  if (First == Owners.end() || First->second.second % Lane.size() != 0)
    return std::nullopt;
  const auto [Source, Offset] = First->second;
  for (const auto [Index, B] : drop_begin(enumerate(Lane)))
    if (Owners.lookup(B) !=
        std::pair<uint32_t, unsigned>(Source, Offset + Index))
      return std::nullopt;
  return SourceLane{Source, Offset, static_cast<unsigned>(Lane.size())};
}

} // namespace simdtidy::source
