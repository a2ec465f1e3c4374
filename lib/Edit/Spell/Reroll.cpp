#include "Edit/Spell/Reroll.h"
#include "Edit/EditLimits.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy::source {
namespace {

/// An assignment's text, cut at the subscripts that are numbers.
struct SubscriptedText {
  explicit SubscriptedText(const Temporary &T) {
    const std::string Text = T.Name + " = " + T.Value.Flat;
    Between.emplace_back();
    for (StringRef Rest = Text; !Rest.empty();) {
      Between.back() += Rest.front();
      Rest = Rest.drop_front();
      StringRef After = Rest;
      if (unsigned Number = 0; Between.back().back() == '[' &&
                               !After.consumeInteger(0, Number) &&
                               After.starts_with("]")) {
        Subscripts.push_back(Number);
        Between.emplace_back();
        Rest = After;
      }
    }
  }

  std::vector<std::string> Between;
  std::vector<int64_t> Subscripts;
};

} // namespace

static std::string subscript(int64_t First, int64_t Step, StringRef Counter) {
  if (Step == 0)
    return itostr(First);
  const std::string Moved =
      (std::abs(Step) == 1 ? "" : itostr(std::abs(Step)) + " * ") +
      Counter.str();
  if (Step < 0)
    return itostr(First) + " - " + Moved;
  return First ? Moved + " + " + itostr(First) : Moved;
}

void reroll(std::vector<Temporary> &Assignments, NameSource FreshName) {
  if (Assignments.size() < LeastPassesRolled)
    return;
  Temporary Loop = Assignments.front();
  const SubscriptedText First(Loop), Second(Assignments[1]);
  for (const auto [Pass, Each] : enumerate(Assignments)) {
    const SubscriptedText Own(Each);
    if (Each.Statement != Loop.Statement || Own.Between != First.Between ||
        Own.Between != Second.Between)
      return;
    for (const auto [Start, Next, Number] :
         zip(First.Subscripts, Second.Subscripts, Own.Subscripts))
      if (Number != Start + (static_cast<int64_t>(Pass) * (Next - Start)))
        return;
  }
  const std::string Counter = FreshName({"i", "k", "j"}, Loop.Statement);
  std::string Text = First.Between.front();
  for (const auto [Start, Next, Rest] :
       zip(First.Subscripts, Second.Subscripts, drop_begin(First.Between)))
    Text += subscript(Start, Next - Start, Counter) + Rest;
  const auto [Target, Value] = StringRef(Text).split(" = ");
  Loop.Name = Target.str();
  Loop.Value = Code::parse(Value, true);
  Loop.LoopHead = "for (int " + Counter + " = 0; " + Counter + " < " +
                  utostr(Assignments.size()) + "; ++" + Counter + ")";
  Assignments = {Loop};
}

} // namespace simdtidy::source
