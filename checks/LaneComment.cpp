#include "checks/LaneComment.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace simdtidy::source {

Finding findingOf(const LaneMistake &Mistake) {
  const FileRange Place{Mistake.Row.Begin, Mistake.Row.End - Mistake.Row.Begin};
  Finding New{
      .Check = CheckKind::LaneComment,
      .Place = Place,
      .Message = formatv("this comment has {0} where the code has {1}",
                         join(Mistake.Said, " "), join(Mistake.Meant, " ")),
      .Notes = {{Mistake.Subject,
                 formatv("it is read as a map of {0}, {1} lane first",
                         Mistake.Subject == Place.Offset ? "an operand below"
                                                         : "this result",
                         Mistake.IsHighFirst ? "high" : "low")}},
      .Replacement =
          StringRef(Mistake.Corrected).contains('\n') ? "" : Mistake.Corrected,
      .Edits = {{Place, Mistake.Corrected}}};
  New.Group = xxh3_64bits(New.Replacement + New.Message);
  return New;
}

} // namespace simdtidy::source
