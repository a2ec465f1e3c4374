#include "Report/Formats.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>
#include <random>

using namespace llvm;

namespace simdtidy {
namespace {

/// Applies a patch to one file, and expects its old lines to be there.
std::string patched(const SourceText &Old, StringRef Patch) {
  auto Lines = to_vector(drop_begin(split(Patch.drop_back(), '\n'), 3));
  std::string New;
  unsigned Offset = 0;
  for (auto [Index, Line] : enumerate(Lines)) {
    if (StringRef Header = Line; Header.consume_front("@@ -")) {
      unsigned First = 0;
      Header.consumeInteger(10, First);
      New += Old.bytes().slice(Offset, Old.startOf(First));
      Offset = Old.startOf(First);
      continue;
    }
    const bool Ends = Index + 1 == Lines.size() || Lines[Index + 1][0] != '\\';
    const std::string Text = Line.drop_front().str() + (Ends ? "\n" : "");
    if (Line[0] == ' ' || Line[0] == '+')
      New += Text;
    if (Line[0] == ' ' || Line[0] == '-') {
      EXPECT_EQ(Old.bytes().substr(Offset, Text.size()).str(), Text);
      Offset += Text.size();
    }
  }
  return New + Old.bytes().substr(Offset).str();
}

TEST(Diff, APatchMakesTheSameChangeAsRoundsOfEdits) {
  std::seed_seq Seed{7};
  std::mt19937 Random(Seed);
  const auto RandomText = [&](unsigned Length) {
    std::string Text;
    while (Text.size() < Length)
      Text += "ab\n"[Random() % 3];
    return Text;
  };
  for (unsigned Trial = 0; Trial < 2000; ++Trial) {
    auto Text = std::make_shared<const SourceText>(RandomText(120));
    Draft File;
    for (unsigned Round = 0; Round < 3; ++Round) {
      std::vector<TextEdit> Edits;
      for (unsigned At = Random() % 60; At <= Text->bytes().size();
           At = endOf(Edits.back().Range) + Random() % 60) {
        const unsigned Length =
            std::min<size_t>(Random() % 6, Text->bytes().size() - At);
        Edits.push_back({{At, Length}, RandomText(Random() % 6)});
      }
      addEdits(File, Text, Edits);
      Text = File.Current;
    }
    std::string Patch;
    raw_string_ostream Out(Patch);
    writeDiff({{"/root/a.c", File}}, "/root", Out);
    ASSERT_EQ(patched(*File.Original, Patch), Text->bytes().str()) << Patch;
  }
}

} // namespace
} // namespace simdtidy
