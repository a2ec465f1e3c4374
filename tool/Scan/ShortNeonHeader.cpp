#include "Scan/ShortNeonHeader.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy {

namespace {

/// The definition of one intrinsic, or text that has no name and always stays.
struct HeaderPart {
  StringRef Name, Text;
};

bool isInName(char C) { return isAlnum(C) || C == '_'; }

StringRef nameBeforeLastBracket(StringRef Line) {
  Line = Line.take_front(Line.rfind('('));
  return Line.substr(Line.find_last_of(" *") + 1);
}

std::vector<HeaderPart> partsOf(StringRef Rest) {
  std::vector<HeaderPart> Parts;
  while (!Rest.empty()) {
    const StringRef Line = Rest.split('\n').first;
    StringRef Name;
    size_t End = Line.size();
    if (Line.starts_with("__ai ") && Line.ends_with("{")) {
      Name = nameBeforeLastBracket(Line);
      End = Rest.find("\n}\n") + 2;
    } else if (Line.starts_with("#define ") && Line.ends_with("({ \\")) {
      Name = Line.split(' ').second.take_while(isInName);
      End = Rest.find("\n})\n") + 3;
    }
    // If the header is laid out in some other way, the rest is kept.
    if (End < Line.size())
      Name = "", End = Rest.size();
    Parts.push_back({Name, Rest.take_front(End + 1)});
    Rest = Rest.substr(End + 1);
  }
  return Parts;
}

} // namespace

std::string shortenNeonHeader(StringRef Header, const StringSet<> &Named) {
  const std::vector<HeaderPart> Parts = partsOf(Header);
  StringMap<SmallVector<StringRef, 2>> ByName;
  for (const HeaderPart &Each : Parts)
    if (!Each.Name.empty())
      ByName[Each.Name].push_back(Each.Text);
  StringSet<> Kept;
  for (auto Pending = to_vector(Named.keys()); !Pending.empty();) {
    const StringRef Name = Pending.pop_back_val();
    if (!ByName.contains(Name) || !Kept.insert(Name).second)
      continue;
    for (StringRef Text : ByName[Name])
      while (!(Text = Text.drop_until(isInName)).empty()) {
        Pending.push_back(Text.take_while(isInName));
        Text = Text.drop_front(Pending.back().size());
      }
  }
  std::string Short;
  for (const HeaderPart &Each : Parts)
    if (Each.Name.empty() || Kept.contains(Each.Name))
      Short += Each.Text;
  // Most of what is left is tests of the byte order, with nothing in them.
  constexpr StringLiteral Empty = "#ifdef __LITTLE_ENDIAN__\n#else\n#endif\n";
  return join(split(Short, Empty), "");
}

} // namespace simdtidy
