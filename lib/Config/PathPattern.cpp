#include "Config/PathPattern.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy {

Expected<PathPattern> PathPattern::create(StringRef Text) {
  constexpr size_t MostAlternatives = 64;
  PathPattern Result;
  Result.Text = std::make_shared<const std::string>(Text);
  const StringRef Kept = StringRef(*Result.Text).rtrim('/');
  if (Kept.empty() || Kept.starts_with('!'))
    return createStringError("a pattern cannot be empty or start with '!'");
  if (!Kept.contains('/'))
    Result.Parts.emplace_back();
  for (const StringRef Part : split(Kept, '/')) {
    if (Part == "**") {
      Result.Parts.emplace_back();
    } else if (!Part.empty() && Part != ".") {
      Expected<GlobPattern> Glob = GlobPattern::create(Part, MostAlternatives);
      if (!Glob)
        return Glob.takeError();
      Result.Parts.emplace_back(std::move(*Glob));
    }
  }
  return Result;
}

bool PathPattern::matches(StringRef Path) const {
  const auto Names = to_vector(split(Path, '/'));
  // Whether the parts so far can take exactly that many names.
  std::vector<bool> Takes(Names.size() + 1);
  Takes[0] = true;
  for (const std::optional<GlobPattern> &Part : Parts) {
    std::vector<bool> Next(Takes.size());
    Next[0] = !Part && Takes[0];
    for (size_t I = 0; I < Names.size(); ++I)
      Next[I + 1] =
          Part ? Takes[I] && Part->match(Names[I]) : Takes[I + 1] || Next[I];
    Takes = std::move(Next);
  }
  return is_contained(Takes, true);
}

} // namespace simdtidy
