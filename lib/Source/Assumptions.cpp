#include "Source/Assumptions.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/MacroInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static bool hasWord(StringRef Macro, std::initializer_list<StringRef> Starts) {
  return any_of(split(Macro, '_'), [&](StringRef Word) {
    return any_of(Starts, [&](StringRef Start) {
      return Word.starts_with_insensitive(Start);
    });
  });
}

std::optional<MacroLevel> levelOf(StringRef Macro) {
  // The longer names come first, as they hold the shorter.
  static constexpr std::pair<StringRef, MacroLevel> Levels[] = {
      {"AVX512", {7, "avx512vl"}}, {"AVX2", {6, "avx2"}},
      {"AVX", {5, "avx"}},         {"SSE4_2", {4, "sse4.2"}},
      {"SSE42", {4, "sse4.2"}},    {"SSE4", {3, "sse4.1"}},
      {"SSSE3", {2, "ssse3"}},     {"SSE3", {1, "sse3"}}};
  const auto *Found = find_if(Levels, [&](const auto &Each) {
    return Macro.contains_insensitive(Each.first);
  });
  if (Found == std::end(Levels) || hasWord(Macro, {"NO", "DISABLE", "WITHOUT"}))
    return std::nullopt;
  return Found->second;
}

/// It says whether the build is for x86 with its intrinsics at all.
static bool namesProcessor(StringRef Macro) {
  return !levelOf(Macro) &&
         (hasWord(Macro, {"SSE",  "X86",     "X64",  "AMD64",     "I386",
                          "IX86", "NEON",    "ARM",  "AARCH64",   "SVE",
                          "RVV",  "RISCV",   "WASM", "ALTIVEC",   "VSX",
                          "PPC",  "POWERPC", "LSX",  "LOONGARCH", "MIPS",
                          "S390", "SCALAR"}) ||
          Macro.contains("NO_INTRINSICS") || Macro.contains("NO_SIMD"));
}

/// The compiler and the system cannot be made to look like others.
static bool canBeForced(StringRef Macro) {
  return levelOf(Macro) || is_contained({"__FMA__", "__F16C__"}, Macro) ||
         !(Macro.starts_with("__") || Macro.starts_with("_MSC") ||
           Macro.starts_with("_WIN"));
}

bool isSet(const MacroInfo *Macro) {
  if (!Macro || Macro->getNumTokens() != 1)
    return Macro != nullptr;
  const Token &Only = Macro->tokens().front();
  return Only.isNot(tok::numeric_constant) ||
         StringRef(Only.getLiteralData(), Only.getLength()) != "0";
}

std::optional<bool> Assumptions::isTaken(const Branch &Other,
                                         SourceLocation Use, bool ByAnyMacro) {
  if (!IsOn)
    return std::nullopt;
  Formula Here;
  MacroNames Names;
  for (const Branch *Each = &Other; Each; Each = Each->Previous)
    for (const StringRef Word : Each->Condition) {
      if (!isIdentifier(Word) || Word == "defined" ||
          !(levelOf(Word) || namesProcessor(Word) ||
            (ByAnyMacro && canBeForced(Word))))
        continue;
      if (!namesProcessor(Word))
        Names.insert(Word.str());
      const MacroInfo *Macro = Src.macroAt(Word, Use);
      Macro ? Here.require({"defined", Word})
            : Here.requireNot({"defined", Word});
      // A test of its value would be one more for the table, to no end.
      if (Macro && (Each->Condition.size() == 1 ||
                    !is_contained(Each->Condition, "defined")))
        isSet(Macro) ? Here.require(Word) : Here.requireNot(Word);
    }
  const std::optional<bool> Taken = Other.Taken.valueGiven(&Here);
  if (Taken)
    repeat(Names);
  return Taken;
}

bool Assumptions::implies(const Branches &Around, const Branch &Other,
                          SourceLocation Use, bool ByAnyMacro) {
  return source::implies(Around, Other) ||
         isTaken(Other, Use, ByAnyMacro) == true;
}

bool Assumptions::rulesOut(const Branches &Around, const Branch &Other,
                           SourceLocation Use) {
  return source::rulesOut(Around, Other) || isTaken(Other, Use, false) == false;
}

bool Assumptions::leavesOut(const Branch *Innermost, SourceLocation Use,
                            bool ByAnyMacro) {
  return Innermost && (leavesOut(Innermost->Parent, Use, ByAnyMacro) ||
                       isTaken(*Innermost, Use, ByAnyMacro) == false);
}

std::optional<std::vector<TextRange>> Assumptions::activeParts(FileID File,
                                                               TextRange Text) {
  std::vector<TextRange> Parts;
  unsigned From = Text.Begin;
  for (const Directive &Line : Src.directivesOf(File).in(Text)) {
    if (Line.Range.Begin < From)
      continue;
    Parts.push_back({From, Line.Range.Begin});
    From = Line.Range.End;
    if (Line.Closes && Text.contains(Line.Closes->Group.Begin))
      continue;
    const std::optional<bool> Taken =
        Line.isConditional() && !Line.Closes &&
                Text.contains(Line.In->Group.Begin)
            ? isTaken(*Line.In, Src.manager().getComposedLoc(File, Text.Begin),
                      true)
            : std::nullopt;
    if (!Taken)
      return std::nullopt;
    if (!*Taken)
      From = Line.In->Range.End;
  }
  Parts.push_back({From, Text.End});
  return Parts;
}

MacroNames Assumptions::record(function_ref<void()> Work) {
  MacroNames Outer = std::exchange(Consulted, {});
  Work();
  const MacroNames Own = Consulted;
  Consulted.merge(Outer);
  return Own;
}

} // namespace simdtidy::source
