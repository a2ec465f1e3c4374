#include "GraphText.h"
#include "Graph/Roles.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy::test {
namespace {

StringRef takeWord(StringRef &Text) {
  Text = Text.ltrim(" \n,");
  const StringRef Word = Text.take_while(
      [](char C) { return isAlnum(C) || C == '_' || C == '-'; });
  Text = Text.drop_front(Word.size()).ltrim();
  return Word;
}

} // namespace

GraphText GraphText::rival(StringRef Text) const {
  GraphText Other("");
  Other.G = G.sibling();
  for (const auto &[Name, Id] : Names)
    if (G[Id].Kind == NodeKind::Input)
      Other.Names[Name] = Other.G.addInputLike(G[Id], Id);
  Other.read(Text);
  return Other;
}

void GraphText::read(StringRef Text) {
  for (StringRef Statement : split(Text, ';')) {
    const StringRef Word = takeWord(Statement);
    if (Word == "return") {
      const NodeId Id = expression(Statement, {});
      ByteMask Demanded = allBytes(G[Id].Value.size());
      to_integer(takeWord(Statement), Demanded);
      G.addResult({Id, Demanded});
    } else if (Statement.consume_front("=")) {
      const NodeId Id = expression(Statement, {});
      Names[Word] = Id;
    }
    while (!Statement.empty())
      Names[takeWord(Statement)] = G.addInput(parseType(Word).value());
  }
}

NodeId GraphText::expression(StringRef &Text, Type Expected) {
  const StringRef Word = takeWord(Text);
  if (int64_t Number = 0; to_integer(Word, Number))
    return G.addConstant(Expected, fromInteger(Number, Expected.Size));
  if (!Text.consume_front("("))
    return Names.at(Word);
  const Intrinsic *Row = findIntrinsic(Word);
  if (!Row)
    reportFatalUsageError("no row for " + Word);
  SmallVector<NodeId> Operands;
  for (const Type Ty : Row->Operands)
    Operands.push_back(expression(Text, Ty));
  Text = Text.ltrim().drop_front().ltrim();
  return G.addCall(*Row, Operands).value();
}

Target targetAt(StringRef Level) {
  const ExtensionSet Extensions =
      find_if(isaLevels(), [&](const IsaLevel &Each) {
        return Each.Name == Level;
      })->Extensions;
  return {.Allowed = Extensions,
          .Native = Extensions,
          .Allow512Bit = true,
          .Allow64BitOnly = true,
          .MinGain = 0};
}

Constraints unconstrained(const Graph &Function) {
  return {std::vector<NodeConstraints>(Function.size())};
}

std::vector<Advice> adviceFor(const Graph &Function, const Target &T) {
  std::vector<Advice> All;
  for (RankedAdvice &Place : advise(Function, unconstrained(Function), T))
    All.push_back(std::move(Place.front()));
  return All;
}

std::string callsOf(const Graph &G) {
  std::vector<StringRef> Calls;
  for (const Node &N : G.nodes())
    if (const Role Is = roleOf(G, N); Is != Role::Leaf && Is != Role::Cast)
      Calls.push_back(
          N.Row->isLanguage()
              ? "builtin"
              : StringRef(N.Row->Name).drop_front().split('_').second);
  sort(Calls);
  return join(Calls, " ");
}

} // namespace simdtidy::test
