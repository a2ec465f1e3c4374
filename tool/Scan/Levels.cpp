#include "Scan/Levels.h"
#include "Scan/Merge.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang::tooling;
using namespace llvm;

namespace simdtidy {
namespace {

using enum Extension;

/// The least level at which the compiler defines the extension's macro, as real
/// CPUs have them.
ExtensionSet levelFor(Extension E) {
  if (E == FMA)
    return ExtensionSet{AVX2, FMA}.withImplied();
  return find_if(isaLevels(),
                 [&](const IsaLevel &Level) { return Level.Extensions.has(E); })
      ->Extensions;
}

/// Whether the view has an active call that none of the earlier ones has.
bool opensOtherCode(const FileView &View, ArrayRef<FileView> Earlier) {
  std::vector<const FileView *> Views;
  for (const FileView &Other : Earlier)
    if (Other.Path == View.Path)
      Views.push_back(&Other);
  const size_t Before =
      Views.empty() ? View.Calls : hiddenFromAll(Views).size();
  Views.push_back(&View);
  return hiddenFromAll(Views).size() < Before;
}

unsigned testedBy(const UnitResult &Result) {
  unsigned Bits = 0;
  for (const FileView &View : Result.Views)
    Bits |= View.TestedExtensions;
  return Bits;
}

UnitResult parseAtEachLevel(const CompileCommand &Command, bool AtBaseline,
                            ParseFunction Parse) {
  UnitResult All = Parse(Command, std::nullopt);
  unsigned Tested = testedBy(All);
  ExtensionSet Last = AtBaseline ? levelFor(SSE2) : ExtensionSet();
  for (const Extension E : drop_begin(allExtensions())) {
    // Any test may have an #else that only the lowest level opens.
    const unsigned Wanted = E == SSE2 ? ~0U : ExtensionSet{E}.bits();
    if (!(Tested & Wanted) || levelFor(E) == Last)
      continue;
    Last = levelFor(E);
    UnitResult Next = Parse(Command, Last);
    Tested |= testedBy(Next);
    // A file may refuse a level with #error. Its calls then count as hidden.
    if (!Next.Errors.empty())
      continue;
    if (!All.Errors.empty()) {

      All = std::move(Next);
    } else if (any_of(Next.Views, [&](const FileView &View) {
                 return opensOtherCode(View, All.Views);
               })) {
      append_range(All.Views, Next.Views);
      All.IR += Next.IR;
      append_range(All.Commands, Next.Commands);
    }
  }
  return All;
}

} // namespace

UnitResult runJob(const Job &Work, bool EachIsa, ParseFunction Parse) {
  std::optional<UnitResult> Best;
  for (const CompileCommand &Command : Work.Attempts) {
    UnitResult Result = EachIsa || Work.Guessed
                            ? parseAtEachLevel(Command, Work.Guessed, Parse)
                            : Parse(Command, std::nullopt);
    if (!Best || Result.Errors.size() < Best->Errors.size())
      Best = std::move(Result);
    if (Best->Errors.empty())
      break;
  }
  return std::move(*Best);
}

} // namespace simdtidy
