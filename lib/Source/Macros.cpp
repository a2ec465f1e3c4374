// Which definitions of a macro a place may see.
#include "Source/Macros.h"
#include "Catalog/Names.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// Up to the bracket that closes the first word; zero if that is no bracket.
static size_t lengthOfGroup(ArrayRef<StringRef> Rest) {
  int Depth = 0;
  for (const auto [At, Lexeme] : enumerate(Rest)) {
    Depth +=
        (Lexeme == "(" || Lexeme == "[") - (Lexeme == ")" || Lexeme == "]");
    if (Depth <= 0)
      return At ? At + 1 : 0;
  }
  return Rest.size();
}

static MacroText textOf(const MacroInfo &Macro, const SourceManager &SM) {
  MacroText Text{Macro.isFunctionLike()};
  for (const IdentifierInfo *Parameter : Macro.params())
    Text.Parameters.push_back(Parameter->getName());
  for (const Token &Tok : Macro.tokens())
    Text.Body.push_back(
        StringRef(SM.getCharacterData(Tok.getLocation()), Tok.getLength())
            .ltrim("\\\r\n"));
  return Text;
}

static MacroText textOf(const Directive &Line) {
  MacroText Text{Line.HasParameters};
  ArrayRef<StringRef> Rest = ArrayRef(Line.Tokens).drop_front();
  while (Line.HasParameters && !Rest.empty()) {
    const StringRef Lexeme = Rest.consume_front();
    if (Lexeme == ")")
      break;
    if (Lexeme != "(" && Lexeme != ",")
      Text.Parameters.push_back(Lexeme == "..." ? "__VA_ARGS__" : Lexeme);
  }
  append_range(Text.Body, Rest);
  return Text;
}

/// The compiler's own macros that every x86 target agrees on.
static bool isFixedByTarget(StringRef Name) {
  return !Name.contains("PTR") && !Name.contains("FAST") &&
         any_of(ArrayRef<StringRef>{"__INT", "__UINT", "__CHAR_BIT", "__SCHAR",
                                    "__SHRT", "__LONG_LONG", "__FLT_",
                                    "__DBL_"},
                [&](StringRef Start) { return Name.starts_with(Start); });
}

Macros::Stretch Macros::stretchOf(SourceLocation Loc) {
  const auto [File, Offset] = Src.manager().getDecomposedExpansionLoc(Loc);
  return {File, Src.directivesOf(File).in({0, Offset}).size()};
}

/// Whether the #define may be in effect at the use, in a build that has this
/// build's own definition too (if there is one).
static bool mayReach(IncludeGraph::MacroLine Rival, TextPlace Own,
                     TextPlace Use, bool OwnIsCertain) {
  const auto [File, Line] = Rival;
  const unsigned Offset = Line->Range.Begin;
  if (File == Use.File && Offset > Use.Offset)
    return false;
  bool FollowsUndef = false;
  for (const Directive *Other : File->Lines->about(Line->macro())) {
    const unsigned At = Other->Range.Begin;
    FollowsUndef |= At < Offset && Other->Keyword == "undef";
    // A later line replaces it.
    if (At > Offset && (File != Use.File || At < Use.Offset) &&
        File->Lines->isAlwaysBuiltWith(At, Offset))
      return false;
  }
  if (!OwnIsCertain)
    return true;
  if (File == Own.File || File == Use.File)
    return File != Own.File || Offset > Own.Offset;
  return FollowsUndef && (!Own.File || Own.File != Use.File ||
                          any_of(Own.File->Lines->in({Own.Offset, Use.Offset}),
                                 std::mem_fn(&Directive::isInclude)));
}

void Macros::addRivals(StringRef Name, const MacroInfo *Own, SourceLocation Use,
                       Definitions &Into) {
  const Branches Around = Src.branchesOf(Use);
  const SourceLocation Defined =
      Own ? Own->getDefinitionLoc() : SourceLocation();
  const TextPlace OwnPlace = Own ? Graph.placeOf(Defined) : TextPlace();
  const TextPlace UsePlace = Graph.placeOf(Use);
  // A macro that wraps intrinsics is a wrapper too, whatever switch chooses it.
  const bool Wraps =
      Own && any_of(Own->tokens(), [](const Token &Tok) {
        return Tok.is(tok::identifier) &&
               isIntrinsicName(Tok.getIdentifierInfo()->getName());
      });
  bool IsCertain = Own;
  if (OwnPlace.File)
    for (const Branch *Each : Src.branchesOf(Defined))
      if (!Assumed.implies(Around, *Each, Use, Wraps)) {
        IsCertain = false;
        // #ifndef NAME, #define NAME is a default.
        for (const Branch *B = Each; B; B = B->Previous)
          Into.IsOpen |= is_contained(B->Condition, Name);
      }
  // A macro that is tested by the #if around its own use may be set from
  // outside too.
  if (const Branch *In = OwnPlace.File
                             ? OwnPlace.File->Lines->branchAt(OwnPlace.Offset)
                             : nullptr)
    Into.IsOpen |= is_contained(In->Condition, Name);

  bool MayBeNone = !Own;
  for (const IncludeGraph::MacroLine &Rival : Graph.about(Name)) {
    const auto [File, Line] = Rival;
    if ((File == OwnPlace.File && Line->Range.contains(OwnPlace.Offset)) ||
        !mayReach(Rival, OwnPlace, UsePlace, IsCertain) ||
        Graph.excludes({File, Line->Range.Begin}, Around) ||
        Assumed.leavesOut(Line->In, Use, Wraps))
      continue;
    if (Line->Keyword == "define")
      Into.Texts.push_back(textOf(*Line));
    else
      MayBeNone |= Line->In != nullptr;
  }
  // Without the macro, the name may be a function's or a variable's.
  if (Own && (MayBeNone || !IsCertain) &&
      Src.preprocessor().getIdentifierInfo(Name)->getFETokenInfo())
    Into.Texts.push_back({false, {}, {Name}});
}

std::optional<Macros::Definitions> Macros::findDefinitions(StringRef Name,
                                                           SourceLocation Use) {
  const SourceManager &SM = Src.manager();
  const MacroInfo *Own = Src.macroAt(Name, Use);
  if (!Own && Graph.about(Name).empty())
    return std::nullopt;
  Definitions Found{{Own ? textOf(*Own, SM) : MacroText{false, {}, {Name}}}};
  const SourceLocation Defined =
      Own ? Own->getDefinitionLoc() : SourceLocation();
  if (Name == "assert") {
    Found.Texts = {{true, {"x"}, {"x"}}, {true, {"x"}, {}}};
  } else if (Own &&
             (Own->isBuiltinMacro() || SM.isWrittenInCommandLineFile(Defined) ||
              (SM.isWrittenInBuiltinFile(Defined) && !isFixedByTarget(Name)))) {
    Found.IsOpen = true;
  } else if (Own) {
    const Origin From = originOf(Defined, Use, Src, Graph);
    Found.IsOpen = From == Origin::Chosen;
    Found.IsIncluders = From == Origin::Includer;
  }
  addRivals(Name, Own, Use, Found);
  if (!Own && Found.Texts.size() == 1)
    return std::nullopt;
  return Found;
}

const Macros::Definitions *Macros::definitionsOf(StringRef Name,
                                                 SourceLocation Use) {
  const auto [Slot, IsNew] = Known[stretchOf(Use)].try_emplace(Name);
  auto &[Found, Assumes] = Slot->second;
  if (IsNew)
    Assumes =
        Assumed.record([&] { Found = findDefinitions(Slot->first(), Use); });
  Assumed.repeat(Assumes);
  if (IsNew && Found && Found->Texts.size() > 1) {
    const std::string Own = essenceOf(Found->Texts.front(), Use);
    Found->Differ = any_of(drop_begin(Found->Texts), [&](const MacroText &T) {
      return essenceOf(T, Use) != Own;
    });
  }
  return Found ? &*Found : nullptr;
}

bool Macros::isDecoration(StringRef Name, SourceLocation Use) {
  const Definitions *All =
      isIdentifier(Name) ? definitionsOf(Name, Use) : nullptr;
  if (!All)
    return false;
  if (!All->IsDecoration) {
    // This is stored first, so that recursion ends for a macro that names
    // itself.
    All->IsDecoration = false;
    const auto IsEmpty = [](const MacroText &T) { return T.Body.empty(); };
    // An empty default is a hook, which may be given anything.
    All->IsDecoration = !(All->IsOpen && all_of(All->Texts, IsEmpty)) &&
                        all_of(All->Texts, [&](const MacroText &Text) {
                          return essenceOf(Text, Use).empty();
                        });
  }
  return *All->IsDecoration;
}

/// Those that change no value, and that let no other code reach a declaration.
static bool isHarmlessAttribute(StringRef Name) {
  Name = Name.trim('_');
  return Name.starts_with("no_") || is_contained({"align",
                                                  "aligned",
                                                  "always_inline",
                                                  "artificial",
                                                  "cdecl",
                                                  "cold",
                                                  "const",
                                                  "deprecated",
                                                  "dllexport",
                                                  "dllimport",
                                                  "fallthrough",
                                                  "fastcall",
                                                  "flatten",
                                                  "forceinline",
                                                  "gnu_inline",
                                                  "hot",
                                                  "likely",
                                                  "maybe_unused",
                                                  "noalias",
                                                  "nodebug",
                                                  "nodiscard",
                                                  "noinline",
                                                  "nonnull",
                                                  "noreturn",
                                                  "nothrow",
                                                  "pure",
                                                  "restrict",
                                                  "selectany",
                                                  "stdcall",
                                                  "target",
                                                  "unlikely",
                                                  "unused",
                                                  "vectorcall",
                                                  "visibility",
                                                  "warn_unused_result",
                                                  "force_align_arg_pointer"},
                                                 Name);
}

/// For a bracketed list of attributes, whose names stand at the depth.
static bool areHarmlessAttributes(ArrayRef<StringRef> List, int DepthOfNames) {
  int Depth = 0;
  for (const auto [At, Lexeme] : enumerate(List)) {
    Depth +=
        (Lexeme == "(" || Lexeme == "[") - (Lexeme == ")" || Lexeme == "]");
    const bool IsScope = At + 1 < List.size() && List[At + 1].starts_with(':');
    if (Depth == DepthOfNames && isIdentifier(Lexeme) && !IsScope &&
        !isHarmlessAttribute(Lexeme))
      return false;
  }
  return true;
}

size_t Macros::lengthOfDecoration(ArrayRef<StringRef> Rest,
                                  SourceLocation Use) {
  const StringRef Bare = Rest[0].trim('_');
  const bool IsStandard = Rest[0] == "[" && Rest.size() > 1 && Rest[1] == "[";
  const size_t WithArguments =
      IsStandard ? lengthOfGroup(Rest) : 1 + lengthOfGroup(Rest.drop_front());
  if (IsStandard || Bare == "attribute" || Bare == "declspec")
    return areHarmlessAttributes(Rest.take_front(WithArguments),
                                 Bare == "declspec" ? 1 : 2)
               ? WithArguments
               : 0;
  if (Bare.equals_insensitive("alignas"))
    return WithArguments;
  if (is_contained({"inline", "forceinline", "register", "restrict", "noexcept",
                    "cdecl", "fastcall", "vectorcall", "extension"},
                   Bare))
    return 1;
  if (!isDecoration(Rest[0], Use))
    return 0;
  return definitionsOf(Rest[0], Use)->Texts.front().HasParameters
             ? WithArguments
             : 1;
}

/// The body without decoration, and with its parameters numbered.
std::string Macros::essenceOf(const MacroText &Text, SourceLocation Use) {
  std::string Essence;
  for (ArrayRef<StringRef> Rest = Text.Body; !Rest.empty();) {
    const auto *Parameter = find(Text.Parameters, Rest.front());
    if (Parameter != Text.Parameters.end()) {
      Essence += "$" + utostr(Parameter - Text.Parameters.begin());
      Rest = Rest.drop_front();
    } else if (const size_t Length = lengthOfDecoration(Rest, Use)) {
      Rest = Rest.drop_front(Length);
    } else {
      const StringRef Lexeme = Rest.consume_front();
      Essence += (Lexeme == "constexpr" ? "const" : Lexeme.str()) + " ";
    }
  }
  return Essence;
}

Origin originOf(SourceLocation Defined, SourceLocation Use, Sources &Src,
                IncludeGraph &Graph) {
  const TextPlace Own = Graph.placeOf(Defined), At = Graph.placeOf(Use);
  if (!Own.File || !At.File || Own.File == At.File)
    return Origin::Own;
  if (sys::path::stem(Own.File->Entry.getName())
          .ends_with_insensitive("config"))
    return Origin::Chosen;

  // Follow the #include lines up from the definition, until they hold the use.
  const SourceManager &SM = Src.manager();
  const Branches Around = Src.branchesOf(Use);
  for (SourceLocation Line =
           SM.getIncludeLoc(SM.getFileID(SM.getExpansionLoc(Defined)));
       Line.isValid();
       Line = SM.getIncludeLoc(SM.getFileID(SM.getExpansionLoc(Line)))) {
    const TextPlace Step = Graph.placeOf(Line);
    if (!Step.File)
      break;
    for (const Directive *Missing : Step.File->Unresolved) {
      if (Missing->Range.contains(Step.Offset))
        return Origin::Chosen;
      for (const Branch *B = Step.File->Lines->branchAt(Step.Offset); B;
           B = B->Parent)
        if (!implies(Around, *B) && B->Group.contains(Missing->Range) &&
            !B->Range.contains(Missing->Range))
          return Origin::Chosen;
    }
    if (Graph.closureOf(*Step.File).contains(At.File))
      break;
  }
  if (!Src.isHeader(SM.getFileID(SM.getExpansionLoc(Use))) ||
      Graph.closureOf(*At.File).contains(Own.File))
    return Origin::Own;
  return Src.isHeader(SM.getFileID(SM.getExpansionLoc(Defined)))
             ? Origin::Includer
             : Origin::Chosen;
}

} // namespace simdtidy::source
