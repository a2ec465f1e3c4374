#include "Source/Assumptions.h"
#include "Source/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/MacroInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static bool hasLexeme(StringRef Macro,
                      std::initializer_list<StringRef> Starts) {
  return any_of(split(Macro, '_'), [&](StringRef Lexeme) {
    return any_of(Starts, [&](StringRef Start) {
      return Lexeme.starts_with_insensitive(Start);
    });
  });
}

StringRef featureNamedBy(StringRef Macro) {
  // The longer names come first, as they hold the shorter.
  static constexpr std::pair<StringRef, StringRef> Features[] = {
      {"AVX512", "avx512vl"}, {"AVX2", "avx2"},    {"AVX", "avx"},
      {"SSE4_2", "sse4.2"},   {"SSE42", "sse4.2"}, {"SSE4", "sse4.1"},
      {"SSSE3", "ssse3"},     {"SSE3", "sse3"},    {"FMA", "fma"}};
  const auto *Found = find_if(Features, [&](const auto &Each) {
    return Macro.contains_insensitive(Each.first);
  });
  return Found == std::end(Features) ||
                 hasLexeme(Macro, {"NO", "DISABLE", "WITHOUT"})
             ? ""
             : Found->second;
}

/// This only chooses the macros that are worth parsing again for.
static bool speaksOfInstructions(StringRef Macro) {
  return !featureNamedBy(Macro).empty() ||
         hasLexeme(Macro, {"SSE", "NEON", "SIMD", "INTRINSICS", "SCALAR"});
}

/// Compilers define these for the processors for which they supply no x86
/// intrinsics. For PowerPC, WebAssembly and ARM64EC they do supply them.
static bool isForeignProcessor(StringRef Macro) {
  return is_contained(
             {"__arm__", "__aarch64__", "__arm64__", "_M_ARM", "_M_ARM64"},
             Macro) ||
         any_of(ArrayRef<StringRef>{"__ARM_", "__riscv", "__mips",
                                    "__loongarch", "__s390"},
                [&](StringRef Start) { return Macro.starts_with(Start); });
}

/// Of the compiler's own macros, only those of extensions can be changed. A
/// parse cannot be made to look like that of another compiler, system or mode.
static bool canBeForced(StringRef Macro, const TargetInfo &Machine) {
  if (!Macro.starts_with("__"))
    return none_of(
        ArrayRef<StringRef>{"_M_", "_MSC", "_WIN", "_LP64", "_ILP32", "_ARCH_"},
        [&](StringRef Start) { return Macro.starts_with(Start); });
  std::string Feature = Macro.trim('_').lower();
  std::ranges::replace(Feature, '_', '.');
  return Machine.isValidFeatureName(Feature);
}

std::optional<bool> truthOf(const MacroInfo &Macro, const SourceManager &SM) {
  if (Macro.getNumTokens() != 1 ||
      Macro.tokens().front().isNot(tok::numeric_constant))
    return std::nullopt;
  const Token &Only = Macro.tokens().front();
  // A token from a preamble does not point to its text.
  const StringRef Digits(SM.getCharacterData(Only.getLocation()),
                         Only.getLength());
  return Digits == "0" || Digits == "1" ? std::optional(Digits == "1")
                                        : std::nullopt;
}

static bool asksForValue(const Branch &In, size_t At) {
  const auto Before = ArrayRef(In.Condition).take_front(At);
  return !In.AsksIfDefined &&
         !is_contained(
             Before.take_back(!Before.empty() && Before.back() == "(" ? 2 : 1),
             "defined");
}

std::optional<bool> Assumptions::isTaken(const Branch &Other,
                                         SourceLocation Use, bool ByAnyMacro) {
  if (!IsOn)
    return std::nullopt;
  // The wrapper's caller names x86 intrinsics.
  const bool IsX86 = Src.varies().includes().hasOnlyRealIntrinsics();
  Formula Here, OnX86;
  if (IsX86)
    OnX86.require({"defined", "__x86_64__", "||", "defined", "__i386__", "||",
                   "defined", "_M_X64", "||", "defined", "_M_IX86"});
  MacroTests Tests;
  for (const Branch *Each = &Other; Each; Each = Each->Previous)
    for (const auto [At, Lexeme] : enumerate(Each->Condition)) {
      if (IsX86 && isForeignProcessor(Lexeme))
        Here.requireNot({"defined", Lexeme});
      if (!isIdentifier(Lexeme) || Lexeme == "defined" ||
          !canBeForced(Lexeme, Src.context().getTargetInfo()) ||
          !(ByAnyMacro || speaksOfInstructions(Lexeme)))
        continue;
      const bool OfValue = asksForValue(*Each, At);
      Tests.insert({Lexeme.str(), OfValue});
      const MacroInfo *Macro = Src.macroAt(Lexeme, Use);
      Macro ? Here.require({"defined", Lexeme})
            : Here.requireNot({"defined", Lexeme});
      if (const std::optional<bool> Truth =
              Macro && OfValue ? truthOf(*Macro, Src.manager()) : std::nullopt)
        *Truth ? Here.require(Lexeme) : Here.requireNot(Lexeme);
    }
  const std::optional<bool> Taken = Other.Taken.valueGiven({&Here, &OnX86});
  if (Taken)
    repeat(Tests);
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

MacroTests Assumptions::record(function_ref<void()> Work) {
  MacroTests Outer = std::exchange(Consulted, {});
  Work();
  const MacroTests Own = Consulted;
  Consulted.merge(Outer);
  return Own;
}

} // namespace simdtidy::source
