#include "Pairs/PairNames.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

constexpr StringLiteral ReferenceSuffixes[] = {"_c", "_C", "_generic",
                                               "_portable", "_scalar"};
constexpr StringLiteral Starts[] = {"_sse",     "_ssse3", "_avx",   "_fma",
                                    "_neon",    "_asimd", "_simd",  "_pclmul",
                                    "_vpclmul", "_acle",  "_armv8", "_mmx"};

/// With its underscore; empty if there is none.
StringRef instructionSetOf(StringRef Name) {
  // VOLK says whether a kernel wants aligned data before the instruction set.
  static const Regex Suffix("(_[au])?_(mmx|sse(2|3|4a?|4_?[12])?|ssse3|avx2?(_?"
                            "fma|_?vnni)?|avx512[a-z0-9]*(_vnni|_vbmi2?|_icl)?|"
                            "fma3?|v?pclmul(qdq)?|neon(64|v8|_dotprod|_i8mm)?|"
                            "asimd|simde?|acle|armv8)$",
                            Regex::IgnoreCase);
  SmallVector<StringRef> Parts;
  return mentionsInstructionSet(Name) && Suffix.match(Name, &Parts) &&
                 Parts[0] != Name
             ? Parts[0]
             : "";
}

} // namespace

bool mentionsInstructionSet(StringRef Text) {
  for (size_t At = Text.find('_'); At != StringRef::npos;
       At = Text.find('_', At + 1))
    if (any_of(Starts, [&](StringRef Each) {
          return Text.substr(At).starts_with_insensitive(Each);
        }))
      return true;
  return false;
}

StringRef identifierOf(StringRef SourceName) {
  if (SourceName.ends_with(">") && !SourceName.contains("operator"))
    SourceName = SourceName.take_front(SourceName.find(
        '<', SourceName.contains(">::") ? SourceName.rfind(">::") : 0));
  return SourceName.substr(SourceName.rfind(':') + 1);
}

std::vector<std::string> referenceNamesOf(StringRef Name) {
  const StringRef Plain = identifierOf(Name), Suffix = instructionSetOf(Plain);
  std::vector<std::string> Names;
  if (Suffix.empty())
    return Names;
  const StringRef Before = Name.take_front(Suffix.begin() - Name.begin()),
                  After = Name.substr(Plain.end() - Name.begin());
  for (const StringRef Each : ReferenceSuffixes)
    Names.push_back((Before + Each + After).str());
  Names.push_back((Before + After).str());
  return Names;
}

static bool isPlainC(StringRef Name) {
  return any_of(ReferenceSuffixes,
                [&](StringRef Each) { return Name.ends_with(Each); });
}

bool mayBeInAPair(StringRef Name) {
  return isPlainC(identifierOf(Name)) ||
         !instructionSetOf(identifierOf(Name)).empty();
}

int rankAsTarget(StringRef Target, StringRef Verified) {
  const StringRef Set = instructionSetOf(identifierOf(Target));
  if (Set.empty())
    return isPlainC(identifierOf(Target)) ? 2 : 1;
  return Set.equals_insensitive(instructionSetOf(identifierOf(Verified))) ? 3
                                                                          : 0;
}

bool namesFunction(StringRef Written, StringRef SourceName) {
  const auto Packed = [](StringRef Text) {
    std::string Result = "::" + Text.ltrim(" :").str();
    erase_if(Result, isSpace);
    return Result;
  };
  const StringRef Plain = SourceName.take_front(identifierOf(SourceName).end() -
                                                SourceName.begin());
  return StringRef(Packed(SourceName)).ends_with(Packed(Written)) ||
         StringRef(Packed(Plain)).ends_with(Packed(Written));
}

} // namespace simdtidy::exact
