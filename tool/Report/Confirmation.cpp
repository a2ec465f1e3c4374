#include "Report/Confirmation.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy {

StringRef nameOf(Confirmation::Verdict Is) {
  static constexpr StringLiteral Names[] = {"unknown", "same", "better",
                                            "worse"};
  return Names[static_cast<unsigned>(Is)];
}

std::string describe(const Confirmation &Result) {
  const auto &[Compiler, Is, Reason, Before, After, IsOfLoop] = Result;
  if (!Reason.empty())
    return Compiler +
           (Is == Confirmation::Verdict::Worse ? ": worse, as with the fix "
                                               : ": not compared, as ") +
           Reason;
  std::string Text = formatv(
      "{0}: {1}; the {2} has {3:F0} -> {4:F0} instructions, {5:F1} -> {6:F1} "
      "cycles",
      Compiler, nameOf(Is), IsOfLoop ? "loop" : "function", Before.Instructions,
      After.Instructions, Before.Cycles, After.Cycles);
  if (Before.Spills > 0 || After.Spills > 0)
    Text += formatv(", {0:F0} -> {1:F0} spills and reloads", Before.Spills,
                    After.Spills);
  return Text;
}

} // namespace simdtidy
