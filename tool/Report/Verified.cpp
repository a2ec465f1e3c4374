#include "Report/Verified.h"
#include "Report/Entry.h"
#include "Report/Json.h"
#include "Report/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace simdtidy {

static std::string describe(const PairTiming &Taken, StringRef Shape) {
  const auto [Before, After] = Taken.Nanoseconds;
  if (!Taken.Failure.empty())
    return Taken.Compiler + ": not measured, as " + Taken.Failure;
  return formatv(
      "{0}: a call takes {1:F1} -> {2:F1} ns, {3:F2} times as fast{4}{5}",
      Taken.Compiler, Before, After, Before / After,
      Shape.empty() ? "" : ", at ", Shape);
}

void writeVerdict(const VerifiedPair &Pair, raw_ostream &Out) {
  const auto Write = [&](StringRef Level, const std::string &Message) {
    Out << formatv("{0}:{1}:{2}: ", printable(shownPath(Pair.Place.File)),
                   Pair.Place.Line, Pair.Place.Column);
    WithColor(Out, HighlightColor::Remark) << Level << ": ";
    Out << printable(Message) << '\n';
  };
  const PairVerdict &Verdict = Pair.Verdict;
  if (Verdict.Is == PairVerdict::Differs)
    return;
  Write(nameOf(Verdict.Is),
        Pair.Function + " against " + Pair.against() + ": " + Verdict.Detail +
            (Verdict.Place.File.empty()
                 ? ""
                 : formatv(" ({0}:{1})", shownPath(Verdict.Place.File),
                           Verdict.Place.Line)
                       .str()));
  for (const Confirmation &Each : Pair.Confirmed)
    Write("note", describe(Each));
  for (const PairTiming &Each : Pair.Measured)
    Write("note", describe(Each, Verdict.TimedShape));
}

json::Object jsonOf(const VerifiedPair &Pair, StringRef Root) {
  const PairVerdict &Verdict = Pair.Verdict;
  json::Object Fields{{"function", asUtf8(Pair.Function)},
                      {"reference", asUtf8(Pair.Reference)},
                      {"verdict", nameOf(Verdict.Is)},
                      {"detail", asUtf8(Verdict.Detail)},
                      {"sizes", arrayOf(Verdict.Sizes, asUtf8)},
                      {"inputs", Verdict.Inputs}};
  const auto AddPlace = [&](const std::string &Prefix, const SourceLine &At) {
    if (At.File.empty())
      return;
    Fields[Prefix + "file"] = asUtf8(relativePath(At.File, Root));
    Fields[Prefix + "line"] = At.Line;
  };
  AddPlace("", Pair.Place);
  AddPlace("reference_", Pair.OfReference);
  AddPlace("cause_", Verdict.Place);
  if (!Pair.Revision.empty())
    Fields["revision"] = asUtf8(Pair.Revision);
  if (!Verdict.Suggested.empty())
    Fields["suggested"] =
        json::Object{{"assume", asUtf8(join(Verdict.Suggested, " && "))},
                     {"verdict", nameOf(Verdict.UnderSuggested)}};
  if (!Pair.Replay.empty())
    Fields["replay"] = asUtf8(Pair.Replay);
  if (!Pair.Confirmed.empty())
    Fields["confirmed"] = arrayOf(Pair.Confirmed, confirmationOf);
  if (!Pair.Measured.empty())
    Fields["measured"] = arrayOf(Pair.Measured, [&](const PairTiming &Each) {
      if (!Each.Failure.empty())
        return json::Object{{"compiler", asUtf8(Each.Compiler)},
                            {"reason", asUtf8(Each.Failure)}};
      return json::Object{{"compiler", asUtf8(Each.Compiler)},
                          {"sizes", asUtf8(Verdict.TimedShape)},
                          {"reference_ns", Each.Nanoseconds[0]},
                          {"function_ns", Each.Nanoseconds[1]}};
    });
  return Fields;
}

std::string countVerdicts(ArrayRef<VerifiedPair> Pairs) {
  std::map<PairVerdict::Kind, unsigned> Counts;
  for (const VerifiedPair &Each : Pairs)
    ++Counts[Each.Verdict.Is];
  std::string Text =
      formatv("{0} pair{1}", Pairs.size(), Pairs.size() == 1 ? "" : "s");
  for (const auto [Is, Count] : Counts)
    Text += formatv("{0} {1} {2}", Is == Counts.begin()->first ? ":" : ",",
                    Count, nameOf(Is));
  return Text;
}

} // namespace simdtidy
