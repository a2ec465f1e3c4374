#include "Pairs/NameIndex.h"
#include "Pairs/PairNames.h"
#include "Scan/CallSites.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace simdtidy::exact {

/// A shorter part of a name would fit too many files.
constexpr size_t ShortestPart = 5;

NameIndex::NameIndex(const std::set<std::string> &Sources)
    : Files(Sources.begin(), Sources.end()) {
  for (unsigned Index = 0; Index < Files.size(); ++Index) {
    const auto Add = [&](StringMap<std::vector<unsigned>> &Into,
                         StringRef Token) {
      if (!Token.empty() && (isAlpha(Token[0]) || Token[0] == '_'))
        if (std::vector<unsigned> &List = Into[Token];
            List.empty() || List.back() != Index)
          List.push_back(Index);
    };
    const auto Text = MemoryBuffer::getFile(Files[Index]);
    std::array<StringRef, 3> Before;
    int Depth = 0, Brackets = 0;
    forEachToken(Text ? (*Text)->getBuffer() : "", [&](StringRef Token) {
      Add(Used, Token);
      // The arms of an #if may not balance, so a brace that starts a line ends
      // a body.
      if (Token == "{" && (Depth || Before[2] == ")"))
        ++Depth;
      else if (Token == "}" && Depth)
        Depth = Token.begin()[-1] == '\n' ? 0 : Depth - 1;
      Brackets = Token == ";" || Depth
                     ? 0
                     : Brackets + (Token == "(") - (Token == ")");
      if (!Depth && Before[2] != "&")
        Add(Brackets > 0 ? Arguments : Whole, Token);
      // name##size, and PREFIX(name).
      if (!Depth && (Token == "##" ||
                     (Token == ")" && Before[1] == "(" &&
                      Before[0].size() > 1 && none_of(Before[0], isLower))))
        Add(Parts, Before[2]);
      if (!Depth && Before[2] == "##")
        Add(Parts, Token);
      Before = {Before[1], Before[2], Token};
    });
  }
}

std::vector<std::string> NameIndex::filesFor(StringRef Identifier,
                                             bool IsInCxx) const {
  SetVector<unsigned> Found;
  const auto Add = [&](const StringMap<std::vector<unsigned>> &From,
                       StringRef Token) {
    if (const auto Listed = From.find(Token); Listed != From.end())
      for (const unsigned Index : Listed->second)
        if (IsInCxx || &From == &Whole || Files[Index].ends_with(".c"))
          Found.insert(Index);
  };
  Add(Whole, Identifier);
  Add(Arguments, Identifier);
  for (size_t Size = Identifier.size(); Size >= ShortestPart; --Size)
    for (size_t First = 0; First + Size <= Identifier.size(); ++First)
      Add(Parts, Identifier.substr(First, Size));
  std::vector<std::string> Paths;
  for (const unsigned Index : Found)
    Paths.push_back(Files[Index]);
  // A file for one instruction set is the least likely to have what another
  // wants.
  std::ranges::stable_partition(Paths, [](StringRef Path) {
    return !mentionsInstructionSet(sys::path::filename(Path));
  });
  return Paths;
}

std::set<std::string> NameIndex::filesUsing(StringRef Identifier) const {
  std::set<std::string> Found;
  for (const unsigned Index : Used.lookup(Identifier))
    Found.insert(Files[Index]);
  return Found;
}

std::set<std::string> NameIndex::filesBeside(StringRef Header) const {
  std::set<std::string> Found;
  copy_if(Files, std::inserter(Found, Found.end()), [&](StringRef Each) {
    return sys::path::stem(Each) == sys::path::stem(Header);
  });
  return Found;
}

} // namespace simdtidy::exact
