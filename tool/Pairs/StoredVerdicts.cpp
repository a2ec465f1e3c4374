#include "Pairs/StoredVerdicts.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/BinaryStreamReader.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// Each field is a string that ends in a null character.
struct FieldWriter {
  void text(const std::string &Field) { Bytes += Field + '\0'; }
  template <class Integer> void number(const Integer &Field) {
    text(utostr(Field));
  }
  template <class Item> void count(const std::vector<Item> &List) {
    number(List.size());
  }
  std::string Bytes;
};

struct FieldReader {
  void text(std::string &Field) {
    IsShort |= Rest.empty();
    Field = Rest.take_until([](char C) { return C == '\0'; });
    Rest = Rest.substr(Field.size() + 1);
  }
  template <class Integer> void number(Integer &Field) {
    std::string Text;
    size_t Value = 0;
    text(Text);
    IsShort |= !to_integer(Text, Value);
    Field = static_cast<Integer>(Value);
  }
  template <class Item> void count(std::vector<Item> &List) {
    size_t Size = 0;
    number(Size);
    List.resize(std::min(Size, Rest.size()));
  }
  StringRef Rest;
  bool IsShort = false;
};

void visitFields(auto &Verdict, auto &Visit) {
  const auto Place = [&](auto &At) {
    Visit.text(At.File);
    Visit.number(At.Line);
    Visit.number(At.Column);
  };
  Visit.number(Verdict.Is);
  Visit.number(Verdict.UnderSuggested);
  Visit.number(Verdict.Inputs);
  Place(Verdict.Place);
  Visit.count(Verdict.Notes);
  for (auto &[At, Text] : Verdict.Notes) {
    Place(At);
    Visit.text(Text);
  }
  for (auto *List : {&Verdict.Sizes, &Verdict.Suggested}) {
    Visit.count(*List);
    for (auto &Each : *List)
      Visit.text(Each);
  }
  for (auto *Text : {&Verdict.Detail, &Verdict.Replay, &Verdict.Timings[0],
                     &Verdict.Timings[1], &Verdict.TimedShape})
    Visit.text(*Text);
}

} // namespace

std::string originOf(const Linkage &Links, UnitStore &Store) {
  SetVector<const CodeUnit *> Units;
  for (const Global *Each : Links.reached())
    Units.insert(Each->Unit);
  FieldWriter Key;
  Key.text(Links.reached().front()->Name);
  Key.number(Links.digest());
  for (const CodeUnit *Unit : Units) {
    const BuiltUnit &Built = Store.builtOf(*Unit);
    Key.text(join(Built.Build.Attempts.front().CommandLine, "\n"));
    for (const auto &[Path, Stamp] : Built.Stamps)
      if (Stamp >= Dependency::FirstHash)
        Key.text(Path + utostr(Stamp));
  }
  return Key.Bytes;
}

std::optional<PairVerdict> loadVerdict(const Cache &From, StringRef Key) {
  const std::string Bytes = From.loadBytes(Key).value_or("");
  FieldReader Reader{Bytes};
  PairVerdict Verdict;
  visitFields(Verdict, Reader);
  if (Reader.IsShort ||
      std::max(Verdict.Is, Verdict.UnderSuggested) > PairVerdict::Unsupported)
    return std::nullopt;
  return Verdict;
}

void storeVerdict(const Cache &Into, StringRef Key,
                  const PairVerdict &Verdict) {
  FieldWriter Writer;
  visitFields(Verdict, Writer);
  Into.storeBytes(Key, Writer.Bytes);
}

} // namespace simdtidy::exact
