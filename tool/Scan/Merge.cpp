#include "Scan/Merge.h"
#include "llvm/ADT/STLExtras.h"
#include <map>

using namespace llvm;

namespace simdtidy {
namespace {

bool isSameEdit(const TextEdit &A, const TextEdit &B) {
  return A.Range.Offset == B.Range.Offset && A.Range.Length == B.Range.Length &&
         A.Text == B.Text;
}

/// Whether a fix holds for the build that found Other at the same place. It
/// does if the code means the same there, and that build only allows more.
bool holdsFor(const Finding &Fix, const Finding &Other) {
  if (std::ranges::equal(Fix.Edits, Other.Edits, isSameEdit))
    return true;
  return Fix.Replaced == Other.Replaced && Fix.Allowed != Other.Allowed &&
         (Fix.Allowed & ~Other.Allowed) == 0 &&
         std::ranges::equal(Fix.Costs, Other.Costs, {}, &CpuCosts::Cpu,
                            &CpuCosts::Cpu);
}

bool holdsIn(const Finding &Fix, const FileView &View) {
  // A bug in one build is a bug.
  if (findsBugs(Fix.Check) || View.IsOnlyForBugs)
    return true;
  const unsigned Place = Fix.Place.Offset;
  const auto Same =
      std::ranges::find(View.Findings, Place, [](const Finding &Other) {
        return Other.Place.Offset;
      });
  if (Same != View.Findings.end())
    return holdsFor(Fix, *Same);
  return !holds(View.Analysed, Place) ||
         any_of(View.Slight, [&](const SlightFix &Other) {
           return std::ranges::equal(Fix.Edits, Other.Edits, isSameEdit);
         });
}

bool overlap(const Finding &A, const Finding &B) {
  if (A.Place.Offset == B.Place.Offset)
    return true;
  for (const TextEdit &Left : A.Edits)
    for (const TextEdit &Right : B.Edits)
      if (Left.Range.Offset < endOf(Right.Range) &&
          Right.Range.Offset < endOf(Left.Range))
        return true;
  return false;
}

} // namespace

std::vector<const Finding *> agreedFindings(ArrayRef<const FileView *> Views) {
  std::vector<const Finding *> Agreed;
  for (const FileView *View : Views) {
    // The findings of one view never overlap.
    const std::vector<const Finding *> Earlier = Agreed;
    for (const Finding &Fix : View->Findings)
      if (all_of(Views,
                 [&](const FileView *V) {
                   return V == View || holdsIn(Fix, *V);
                 }) &&
          none_of(Earlier, [&](const Finding *R) { return overlap(*R, Fix); }))
        Agreed.push_back(&Fix);
  }
  std::ranges::stable_sort(Agreed, {},
                           [](const Finding *R) { return R->Place.Offset; });
  return Agreed;
}

std::vector<const HiddenCall *>
hiddenFromAll(ArrayRef<const FileView *> Views) {
  std::vector<const HiddenCall *> Hidden;
  for (const HiddenCall &Call : Views.front()->Hidden)
    if (all_of(Views, [&](const FileView *View) {
          return std::ranges::binary_search(View->Hidden, Call.Offset, {},
                                            &HiddenCall::Offset);
        }))
      Hidden.push_back(&Call);
  return Hidden;
}

std::vector<const SkippedFunction *>
skippedInAny(ArrayRef<const FileView *> Views) {
  std::map<std::pair<unsigned, StringRef>, const SkippedFunction *> ByPlace;
  for (const FileView *View : Views)
    for (const SkippedFunction &Each : View->Skipped)
      ByPlace.try_emplace({Each.Offset, Each.Name}, &Each);
  const auto All = make_second_range(ByPlace);
  return {All.begin(), All.end()};
}

std::vector<ShownFunction> agreedLanes(ArrayRef<const FileView *> Views) {
  std::map<source::TextRange, ShownFunction> ByPlace;
  for (const FileView *View : Views)
    for (const ShownFunction &Each : View->Lanes)
      if (const auto [Known, IsNew] = ByPlace.try_emplace(Each.Text, Each);
          !IsNew)
        mergeShown(Known->second, Each);
  const auto All = make_second_range(ByPlace);
  return {All.begin(), All.end()};
}

unsigned countSlight(ArrayRef<const FileView *> Views) {
  std::set<unsigned> Offsets;
  for (const FileView *View : Views)
    for (const SlightFix &Each : View->Slight)
      Offsets.insert(Each.Offset);
  for (const Finding *Each :
       Offsets.empty() ? std::vector<const Finding *>() : agreedFindings(Views))
    Offsets.erase(Each->Place.Offset);
  return Offsets.size();
}

std::vector<WithheldFix> withheldInAny(ArrayRef<const FileView *> Views) {
  std::map<unsigned, WithheldFix> ByPlace;
  for (const FileView *View : Views) {
    for (const WithheldFix &Each : View->Withheld)
      ByPlace.try_emplace(Each.Offset, Each);
    for (const Finding &Each : View->Findings)
      if (Each.changesCode())
        ByPlace.try_emplace(
            Each.Place.Offset,
            WithheldFix{"", Each.Place.Offset, Each.Function,
                        "another build of the file does not allow it",
                        Each.Gain});
  }
  for (const Finding *Each : agreedFindings(Views))
    std::erase_if(ByPlace, [&](const auto &Held) {
      return holds(Each->Place, Held.first);
    });
  const auto All = make_second_range(ByPlace);
  return {All.begin(), All.end()};
}

unsigned countUninstantiated(ArrayRef<const FileView *> Views) {
  std::set<unsigned> Offsets;
  for (const FileView *View : Views)
    Offsets.insert(View->InTemplates.begin(), View->InTemplates.end());
  return count_if(Offsets, [&](unsigned Offset) {
    return none_of(Views, [&](const FileView *View) {
      return holds(View->Analysed, Offset);
    });
  });
}

} // namespace simdtidy
