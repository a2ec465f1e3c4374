#include "Ceiling/Hint.h"
#include "Catalog/Catalog.h"
#include "Catalog/Names.h"
#include "Source/Directives.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

using enum Extension;

struct IsaSpelling {
  StringRef Text; ///< '_' stands for an optional separator.
  Extension Meaning;
};

// A spelling comes before those that it starts with.
constexpr IsaSpelling Spellings[] = {
    {"avx_512_vbmi", AVX512VBMI},
    {"avx_512_vl", AVX512VL},
    {"avx_512_bw", AVX512BW},
    {"avx_512_dq", AVX512DQ},
    {"avx_512", AVX512F},
    {"avx2", AVX2},
    {"avx1", AVX},
    {"avx", AVX},
    {"fma3", FMA},
    {"fma", FMA},
    {"ssse3", SSSE3},
    {"sse4_2", SSE42},
    {"sse4_1", SSE41},
    {"sse4a", SSE3},
    {"sse4", SSE41},
    {"sse3", SSE3},
    {"sse2", SSE2},
    {"sse1", SSE},
    {"sse", SSE},
};

/// Whether a word starts at the position, in snake case or in camel case.
bool isPartBoundary(StringRef Name, size_t At) {
  if (At == 0 || At == Name.size() || !isAlpha(Name[At - 1]) ||
      !isAlpha(Name[At]))
    return true;
  return isUpper(Name[At]) && (isLower(Name[At - 1]) ||
                               (At + 1 < Name.size() && isLower(Name[At + 1])));
}

/// The end of the spelling, if the name has it at the position.
std::optional<size_t> match(StringRef Name, size_t Start, StringRef Text) {
  StringRef Rest = Name.drop_front(Start);
  for (const char C : Text) {
    if (C != '_' && !Rest.consume_front_insensitive({&C, 1}))
      return std::nullopt;
    if (C == '_' && !Rest.empty() && !isAlnum(Rest[0]))
      Rest = Rest.drop_front();
  }
  const size_t End = Name.size() - Rest.size();
  // In codecs, sse16 and sse4x4 are sums of squared errors.
  Rest.consume_front("x");
  if (!Rest.empty() && isDigit(Rest[0]))
    return std::nullopt;
  if (any_of(Text, isDigit) ||
      (isPartBoundary(Name, Start) && isPartBoundary(Name, End)))
    return End;
  return std::nullopt;
}

SmallVector<Extension> extensionsIn(StringRef Name) {
  SmallVector<Extension> Found;
  for (size_t At = 0; At < Name.size(); ++At)
    for (const IsaSpelling &S : Spellings)
      if (const std::optional<size_t> End = match(Name, At, S.Text)) {
        Found.push_back(S.Meaning);
        At = *End - 1;
        break;
      }
  return Found;
}

/// Whether the name speaks of an extension's absence, as NO_SSE2 does.
bool isNegative(StringRef Name) {
  for (const StringRef Lexeme :
       {"no", "non", "not", "dont", "without", "disable", "disabled", "pre",
        "nosse", "nossse", "noavx"})
    for (size_t At = 0; At < Name.size(); ++At)
      if (Name.drop_front(At).starts_with_insensitive(Lexeme) &&
          isPartBoundary(Name, At) && isPartBoundary(Name, At + Lexeme.size()))
        return true;
  return false;
}

/// Whether the code stands in for what its name speaks of.
bool isStandIn(StringRef Name) {
  return any_of(
      ArrayRef<StringRef>{"compat", "emul", "emu_", "_emu", "fallback",
                          "polyfill", "shim", "missing"},
      [&](StringRef Lexeme) { return Name.contains_insensitive(Lexeme); });
}

/// What the intrinsic that a name like my_alignr_epi8 ends in needs beyond
/// SSE2.
SmallVector<Extension> imitatedBy(StringRef Name) {
  SmallVector<Extension> Needed;
  for (StringRef Rest = Name; Rest.contains('_'); Rest = Rest.split('_').second)
    if (const Intrinsic *Row = findByEnding(Rest)) {
      for (const Extension E : allExtensions())
        if (E > SSE2 && Row->Needs.has(E))
          Needed.push_back(E);
      break;
    }
  return Needed;
}

Hint having(ArrayRef<Extension> Named) {
  Hint Result;
  // Beside another extension, "sse" is a family or a sum of squared errors.
  for (const Extension E : Named)
    if (E != FMA && (E != SSE || count(Named, SSE) == std::ssize(Named))) {
      const ExtensionSet Level = ExtensionSet{E}.withImplied();
      Result.Named = Result.Named.value_or(Level) & Level;
    }
  if (is_contained(Named, FMA) &&
      Result.Named.value_or(ExtensionSet{AVX}).has(AVX))
    Result.Named = (Result.Named.value_or(ExtensionSet()) | ExtensionSet{FMA})
                       .withImplied();
  Result.Promised = Result.Named.value_or(ExtensionSet());
  return Result;
}

Hint lacking(ArrayRef<Extension> Named) {
  Hint Result;
  Result.Permitted = {};
  for (const Extension E : allExtensions())
    if (none_of(Named, [&](Extension Absent) {
          return ExtensionSet{E}.withImplied().has(Absent);
        }))
      Result.Permitted |= {E};
  // GFNI implies only SSE2, but no machine that needs a fallback has it.
  if (!Named.empty())
    Result.Permitted &= ExtensionSet::forShuffles();
  return Result;
}

Hint hintOfMacro(StringRef Name, bool IsSet) {
  const SmallVector<Extension> Named = extensionsIn(Name);
  if (isNegative(Name))
    return IsSet ? lacking(Named) : having(Named).withoutPromise();
  return IsSet ? having(Named) : lacking(Named);
}

using Tokens = ArrayRef<StringRef>;

/// The position of the first such token outside parentheses, or the size.
size_t findOutsideParentheses(Tokens Condition, StringRef Wanted) {
  int Depth = 0;
  for (const auto [At, Token] : enumerate(Condition)) {
    Depth += (Token == "(") - (Token == ")");
    if (Depth == 0 && Token == Wanted)
      return At;
  }
  return Condition.size();
}

/// A condition with no logical operator at its top.
Hint hintOfTest(Tokens Test, bool Holds) {
  const auto Has = [&](StringRef Token) { return is_contained(Test, Token); };
  const bool AgainstNumber = isDigit(Test.back().front());
  if ((Has("==") && Test.back() == "0") || (Has("!=") && Test.back() != "0") ||
      (Has("<") && AgainstNumber))
    Holds = !Holds;
  // Some projects number their levels downward, so "LEVEL <= LEVEL_AVX2" says
  // only that the code may be built for no more than that.
  const bool Ordered =
      Has("<=") || Has("<") || (!AgainstNumber && (Has(">") || Has(">=")));
  Hint Result;
  for (const StringRef Token : Test) {
    if (!isAlpha(Token.front()) && Token.front() != '_')
      continue;
    const Hint Next = hintOfMacro(Token, Holds);
    Result = lowest(Result, Ordered ? Next.withoutPromise() : Next);
  }
  return Result;
}

} // namespace

Hint both(const Hint &A, const Hint &B) {
  Hint Result = lowest(A, B);
  if (A.Named && B.Named)
    Result.Named = *A.Named | *B.Named;
  return Result;
}

Hint either(const Hint &A, const Hint &B) {
  Hint Result = lowest(A, B);
  Result.Promised = A.Promised & B.Promised;
  return Result;
}

Hint lowest(const Hint &A, const Hint &B) {
  Hint Result{A.Named ? A.Named : B.Named, A.Promised | B.Promised,
              A.Permitted & B.Permitted};
  if (A.Named && B.Named)
    Result.Named = *A.Named & *B.Named;
  return Result;
}

Hint hintOfName(StringRef Name) {
  const SmallVector<Extension> Named = extensionsIn(Name);
  // Alone, "fma" names the operation.
  if (count(Named, FMA) == std::ssize(Named))
    return lacking(imitatedBy(Name));
  if (isStandIn(Name))
    return either(having(Named).withoutPromise(), lacking(Named));
  // "no" may belong to another word of the name, as in copy_no_clip_avx2.
  return isNegative(Name) ? either(having(Named), lacking(Named))
                          : having(Named);
}

Hint hintOfBranch(const source::Branch *Innermost) {
  if (!Innermost)
    return {};
  Hint Says = hintOfCondition(Innermost->Condition, true);
  for (const auto *Before = Innermost->Previous; Before;
       Before = Before->Previous)
    Says = both(Says, hintOfCondition(Before->Condition, false));
  return both(Says, hintOfBranch(Innermost->Parent));
}

Hint hintOfCondition(Tokens Condition, bool Holds) {
  if (Condition.empty())
    return {};
  for (const StringRef Operator : {"||", "&&"}) {
    const size_t At = findOutsideParentheses(Condition, Operator);
    if (At == Condition.size())
      continue;
    const Hint Left = hintOfCondition(Condition.take_front(At), Holds);
    const Hint Right = hintOfCondition(Condition.drop_front(At + 1), Holds);
    return (Operator == "&&") == Holds ? both(Left, Right)
                                       : either(Left, Right);
  }
  if (Condition.front() == "!")
    return hintOfCondition(Condition.drop_front(), !Holds);
  if (Condition.front() == "(" &&
      findOutsideParentheses(Condition, ")") == Condition.size() - 1)
    return hintOfCondition(Condition.drop_front().drop_back(), Holds);
  return hintOfTest(Condition, Holds);
}

} // namespace simdtidy
