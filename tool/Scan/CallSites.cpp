#include "Scan/CallSites.h"
#include "Catalog/Names.h"
#include "Ceiling/Hint.h"
#include "Scan/Workspace.h"
#include "Source/Directives.h"
#include "Support/SharedMemo.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/Regex.h"

using namespace clang;
using namespace llvm;
using simdtidy::source::Branch;

namespace simdtidy {
namespace {

const LangOptions &anyLanguage() {
  static const LangOptions Language = [] {
    LangOptions Cxx;
    Cxx.CPlusPlus = Cxx.CPlusPlus11 = Cxx.CPlusPlus14 = true;
    Cxx.LineComment = Cxx.RawStringLiterals = true;
    return Cxx;
  }();
  return Language;
}

bool isX86Intrinsic(StringRef Name) {
  return widthInName(withoutSimdePrefix(Name)) ||
         Name == "__builtin_shufflevector";
}

/// Gathers the macros that keep branches closed, and the flags that open them.
class Opener {
public:
  explicit Opener(function_ref<bool(StringRef)> IsDefined)
      : IsDefined(IsDefined) {}

  void open(const Branch &Closed) {
    for (const Branch *Before = Closed.Previous; Before;
         Before = Before->Previous)
      for (const auto &Term : termsOf(*Before))
        require(Term, false);
    for (const auto &Term : termsOf(Closed))
      require(Term, true);
  }

  /// Adds the -m flags for what the guards speak of.
  HiddenCall finish(const Hint &Guards) {
    ExtensionSet Covered = {Extension::SSE, Extension::SSE2};
    for (const Extension E : reverse(allExtensions()))
      if ((Guards.Promised | Wanted).has(E) && !Covered.has(E) &&
          (!Result.Flags.empty() || !Wanted.empty())) {
        Result.Flags.push_back(("-m" + nameOf(E)).str());
        Covered |= ExtensionSet{E}.withImplied();
      }
    if (Hopeless)
      Result.Flags.clear();
    return Result;
  }

private:
  using Term = SmallVector<StringRef, 3>;

  /// The tests that the condition's first alternative joins with &&.
  static SmallVector<Term> termsOf(const Branch &B) {
    SmallVector<Term> Terms(1);
    for (const StringRef Token :
         ArrayRef(B.Condition).take_until([](StringRef T) {
           return T == "||";
         }))
      if (Token == "&&")
        Terms.emplace_back();
      else if (!is_contained({"(", ")", "defined"}, Token))
        Terms.back().push_back(Token);
    return Terms;
  }

  void require(ArrayRef<StringRef> Test, bool Holds) {
    if (!Test.empty() && Test[0] == "!")
      return require(Test.drop_front(), !Holds);
    if (Test.empty() || isDigit(Test[0][0])) {
      Hopeless |= Holds && Test.size() == 1 && Test[0] == "0";
      return;
    }
    const StringRef Macro = Test[0];
    const bool IsCompilers = Macro.starts_with('_');
    if ((!Holds || IsCompilers) && IsDefined(Macro) == Holds)
      return;
    if (is_contained(Result.Macros, Macro))
      return;
    Result.Macros.push_back(Macro.str());
    Hopeless |= Holds && namesOtherArchitecture(Macro);
    const std::optional<Extension> E = extensionOfMacro(Macro);
    if (E && Holds)
      Wanted |= {*E};
    else if (E)
      Result.Flags.push_back(("-mno-" + nameOf(*E)).str());
    else if (!IsCompilers && Test.size() == 1)
      Result.Flags.push_back(((Holds ? "-D" : "-U") + Macro).str());
    else if (!IsCompilers && Holds && Test.size() == 3 &&
             is_contained({"==", ">=", "<="}, Test[1]))
      Result.Flags.push_back(("-D" + Macro + "=" + Test[2]).str());
    else
      Hopeless = true;
  }

  function_ref<bool(StringRef)> IsDefined;
  HiddenCall Result;
  ExtensionSet Wanted;
  bool Hopeless = false;
};

} // namespace

std::optional<Extension> extensionOfMacro(StringRef Name) {
  if (!Name.consume_front("__") || !Name.consume_back("__"))
    return std::nullopt;
  std::string Feature = Name.lower();
  std::ranges::replace(Feature, '_', '.');
  return parseExtension(Feature);
}

bool namesOtherArchitecture(StringRef Macro) {
  static const Regex Pattern("(^|_)(NEON.*|ARM(64|V.*)?|AARCH64|SVE2?|ALTIVEC|"
                             "VSX|WASM|RVV|LA?SX)(_|$)");
  return Pattern.match(Macro);
}

void forEachToken(StringRef Text, function_ref<void(StringRef)> Visit) {
  Lexer Raw(SourceLocation(), anyLanguage(), Text.begin(), Text.begin(),
            Text.end());
  Token Tok;
  for (Raw.LexFromRawLexer(Tok); Tok.isNot(tok::eof); Raw.LexFromRawLexer(Tok))
    Visit(Text.substr(Raw.getCurrentBufferOffset() - Tok.getLength(),
                      Tok.getLength())
              .ltrim("\\\r\n"));
}

static Calls findCalls(StringRef Text) {
  Calls Found;
  StringRef Previous;
  forEachToken(Text, [&](StringRef Token) {
    if (Token == "(" && isX86Intrinsic(Previous))
      Found.X86.push_back(Previous.begin() - Text.begin());
    else if (Token == "(" && isNeonIntrinsicName(Previous))
      Found.Neon.push_back(Previous.begin() - Text.begin());
    else if (const std::optional<Extension> E = extensionOfMacro(Token))
      Found.Tested |= {*E};
    Previous = Token;
  });
  return Found;
}

const Calls &callsIn(StringRef Text) {
  static auto &ByContents = *new SharedMemo<uint64_t, Calls>;
  return ByContents.get(hashOfContents(Text), [&] { return findCalls(Text); });
}

std::vector<HiddenCall>
explainHidden(StringRef Text, ArrayRef<std::pair<unsigned, FileRange>> Hidden,
              function_ref<bool(StringRef)> IsDefined) {
  if (Hidden.empty())
    return {};
  const auto Conditions = source::Directives::ofHeader(Text, anyLanguage());
  std::pair<const Branch *, unsigned> Last(nullptr, ~0U);
  std::vector<HiddenCall> Explained;
  for (const auto &[Offset, Inactive] : Hidden) {
    const Branch *Innermost = Conditions->branchAt(Offset);
    if (std::exchange(Last, {Innermost, Inactive.Offset}) ==
        std::pair(Innermost, Inactive.Offset)) {
      Explained.emplace_back(Explained.back()).Offset = Offset;
      continue;
    }
    SmallVector<const Branch *> Closed;
    for (const Branch *B = Innermost; B && B->Range.Begin >= Inactive.Offset;
         B = B->Parent)
      Closed.push_back(B);
    Opener Flags(IsDefined);
    for (const Branch *B : reverse(Closed))
      Flags.open(*B);
    Explained.push_back(Flags.finish(hintOfBranch(Innermost)));
    Explained.back().Offset = Offset;
  }
  return Explained;
}

} // namespace simdtidy
