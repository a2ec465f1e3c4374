#include "Lanes/ShortMap.h"
#include "Lanes/LaneLimits.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// How far the index has moved, if nothing else differs: 2 from a1 to a3.
std::optional<int> stepBetween(StringRef A, StringRef B) {
  if (A == B)
    return 0;
  const auto Split = [](StringRef Lane) {
    const size_t End = Lane.rtrim("])").size();
    const size_t Start = Lane.take_front(End).rtrim("0123456789").size();
    return std::tuple(Lane.take_front(Start), Lane.slice(Start, End),
                      Lane.substr(End));
  };
  const auto [Name, Digits, Rest] = Split(A);
  const auto [OtherName, OtherDigits, OtherRest] = Split(B);
  int From = 0, To = 0;
  if (Name.empty() || isDigit(Name.front()) || Name != OtherName ||
      Rest != OtherRest || Digits.getAsInteger(10, From) ||
      OtherDigits.getAsInteger(10, To))
    return std::nullopt;
  return To - From;
}

/// How many lanes at the start repeat the first few, each time a step further.
size_t lengthOfRun(ArrayRef<std::string> Lanes, size_t Period) {
  size_t End = Period;
  while (End < Lanes.size()) {
    const std::optional<int> Step =
        stepBetween(Lanes[End - Period], Lanes[End]);
    if (!Step || Step != stepBetween(Lanes[End % Period],
                                     Lanes[(End % Period) + Period]))
      break;
    ++End;
  }
  return End / Period * Period;
}

/// Takes one lane, or a run of them, off the start.
std::string takeRun(ArrayRef<std::string> &Lanes) {
  for (const size_t Period : {1, 2, 3, 4}) {
    const size_t Length = lengthOfRun(Lanes, Period);
    if (Length < 4 * Period)
      continue;
    const ArrayRef<std::string> Run = Lanes.take_front(Length);
    Lanes = Lanes.drop_front(Length);
    if (all_equal(Run))
      return Run.front() + " x" + utostr(Length);
    // The second round shows the step, unless that is one.
    const bool IsPlain = all_of(seq(Period), [&](size_t At) {
      return std::abs(*stepBetween(Run[At], Run[At + Period])) <= 1;
    });
    return join(Run.take_front(IsPlain ? Period : 2 * Period), " ") +
           (IsPlain && Period == 1 ? ".." : " .. ") +
           join(Run.take_back(Period), " ");
  }
  return Lanes.consume_front();
}

std::string withShortRuns(const LaneMap &Map) {
  std::vector<std::string> Parts;
  for (ArrayRef<std::string> Rest = Map.Lanes; !Rest.empty();) {
    if (!Parts.empty() && Rest.size() * Map.Size % 16 == 0)
      Parts.emplace_back("|");
    Parts.push_back(takeRun(Rest));
  }
  return join(Parts, " ");
}

} // namespace

std::string shortMapOf(const ShownStatement &S) {
  std::string Text;
  for (const bool Shortens : {false, true}) {
    std::vector<std::string> Maps;
    for (const ShownValue &Value : S.Results)
      if (!Value.Map.Lanes.empty())
        Maps.push_back(formatv(
            "{0}{1}{2}: {3}",
            S.Results.size() > 1 && !Value.Name.empty() ? Value.Name + " " : "",
            Value.IsFloat ? "f" : "u", 8 * Value.Map.Size,
            Shortens ? withShortRuns(Value.Map) : Value.Map.str()));
    Text = join(Maps, "; ");
    if (Text.size() <= source::LongestHint)
      return Text;
  }
  constexpr StringLiteral More = " ...";
  const size_t Cut = Text.rfind(' ', source::LongestHint - More.size());
  return Text.substr(0, Cut == std::string::npos ? 0 : Cut) + More.str();
}

} // namespace simdtidy
