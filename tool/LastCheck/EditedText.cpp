#include "LastCheck/EditedText.h"

using namespace llvm;

namespace simdtidy {

EditedTexts textsWith(ArrayRef<ProposedFix> Fixes, const FixSet &Chosen,
                      bool Applies) {
  std::map<std::string, const SourceText *> Originals;
  std::map<std::string, std::vector<std::pair<const TextEdit *, size_t>>>
      ByFile;
  for (const auto [Index, Fix] : enumerate(Fixes)) {
    Originals[Fix.Path] = Fix.Text.get();
    if (Chosen.contains(Index))
      for (const TextEdit &Edit : Fix.Edits)
        ByFile[Fix.Path].emplace_back(&Edit, Index);
  }
  EditedTexts All;
  for (const auto &[Path, Original] : Originals) {
    EditedText &New = All[Path];
    std::ranges::stable_sort(ByFile[Path], {}, [](const auto &Each) {
      return std::pair(Each.first->Range.Offset, Each.first->Range.Length);
    });
    unsigned Copied = 0;
    for (const auto &[Edit, Fix] : ByFile[Path]) {
      const auto [Offset, Length] = Edit->Range;
      New.Bytes += Original->bytes().slice(Copied, Offset);
      const unsigned Begin = New.Bytes.size();
      New.Bytes +=
          Applies ? Edit->Text : Original->bytes().substr(Offset, Length);
      Copied = Offset + Length;
      New.Marks.push_back({Begin, static_cast<unsigned>(New.Bytes.size()), Fix,
                           Original->lineOf(Copied)});
    }
    New.Bytes += Original->bytes().substr(Copied);
  }
  return All;
}

} // namespace simdtidy
