// How macros, text and the meanings of names vary.
#include "Source/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

bool Variation::remember(Question Is, const void *Subject,
                         Macros::Stretch Where, function_ref<bool()> Find) {
  const bool IsOfValues = Is == Macro || Is == Definition;
  if (TakesOnlyThisBuild && IsOfValues)
    return false;
  const SaveAndRestore StoresTheTruth(TakesOnlyThisBuild, false);
  // "No" is stored first, so that recursion ends.
  const auto [Slot, IsNew] = Answers.try_emplace({Is, Subject, Where});
  Answer &Known = Slot->second;
  if (IsNew) {
    const unsigned Before = IncluderAnswers;
    Known.Assumes = Assumed.record([&] { Known.Varies = Find(); });
    Known.RestsOnIncluder = !Known.Varies && IncluderAnswers != Before;
    IncluderAnswers = Before;
  }
  Assumed.repeat(Known.Assumes);
  IncluderAnswers += Known.RestsOnIncluder;
  Doubts += Known.Varies && IsOfValues;
  return Known.Varies;
}

bool Variation::ofMacro(StringRef Name, SourceLocation Use) {
  const Macros::Definitions *All = Texts.definitionsOf(Name, Use);
  return All && remember(Macro, All, {}, [&] {
           if (All->Differ || (All->IsOpen && !Texts.isDecoration(Name, Use)))
             return true;
           // What the system's macros are made of is the system's business.
           const MacroInfo *Own = Src.macroAt(Name, Use);
           if (Own && Src.roleAt(Own->getDefinitionLoc()) != FileRole::Project)
             return Name.contains("LONG_M") || Name.contains("PTR_M") ||
                    is_contained({"CHAR_MIN", "CHAR_MAX", "SIZE_MAX"}, Name);
           if (Texts.isDecoration(Name, Use))
             return false;
           IncluderAnswers += All->IsIncluders;
           const MacroText &Text = All->Texts.front();
           // Without OpenMP its pragmas vanish.
           return any_of(Text.Body, [&](StringRef Lexeme) {
             return Lexeme == "omp" || Lexeme.starts_with("\"omp") ||
                    (isIdentifier(Lexeme) &&
                     !is_contained(Text.Parameters, Lexeme) &&
                     ofMacro(Lexeme, Use));
           });
         });
}

bool Variation::ofExpansion(const Expansion &E) {
  if (E.Role != FileRole::Project)
    return false;
  const Macros::Definitions *All = Texts.definitionsOf(E.Name, E.Use);
  if (!E.Macro || !All || All->Differ || All->IsOpen) {
    ++Doubts;
    return !TakesOnlyThisBuild || !E.Macro;
  }
  IncluderAnswers += All->IsIncluders;
  return false;
}

bool Variation::ofToken(SourceLocation Loc) {
  return Loc.isMacroID() &&
         any_of(Src.expansionsOf(Loc),
                [&](const Expansion &E) { return ofExpansion(E); });
}

bool Variation::ofText(SourceRange Range) {
  const SourceManager &SM = Src.manager();
  const CharSourceRange Written = SM.getExpansionRange(Range);
  if (Written.isInvalid())
    return false;
  const auto [File, Begin] = SM.getDecomposedLoc(Written.getBegin());
  const auto [EndFile, Last] = SM.getDecomposedLoc(Written.getEnd());
  if (Src.roleOf(File) != FileRole::Project)
    return false;
  const FileText &Text = Src.textOf(File);
  const auto Parts = File == EndFile
                         ? Assumed.activeParts(File, {Begin, Last + 1})
                         : std::nullopt;
  return !Parts || any_of(*Parts, [&](TextRange Part) {
    return any_of(Text.tokensIn(Part), [&](const RawToken &Tok) {
      return Tok.Kind == tok::raw_identifier &&
             ofMacro(Text.lexeme(Tok), Written.getBegin());
    });
  });
}

const std::set<std::string> &Variation::suppliedIntrinsics() {
  if (!Supplied) {
    Supplied.emplace();
    for (const ProjectFile &File : Graph.files())
      for (const auto &[Name, Offset] : File.Lines->ownIntrinsics())
        Supplied->emplace(Name);
  }
  return *Supplied;
}

bool Variation::isSupplied(StringRef Intrinsic, SourceLocation Use) {
  if (TakesOnlyThisBuild || !suppliedIntrinsics().contains(Intrinsic.str()))
    return false;
  ++Doubts;
  const Branches Around = Src.branchesOf(Use);
  return any_of(Graph.files(), [&](const ProjectFile &File) {
    return any_of(File.Lines->ownIntrinsics(), [&](const auto &Own) {
      return Own.first == Intrinsic &&
             !Graph.excludes({&File, Own.second}, Around);
    });
  });
}

/// For the tokens after `operator`: whether they declare a conversion to what
/// may be a vector, which has no body here or one that may write.
static bool declaresActiveConversion(ArrayRef<RawToken> Rest,
                                     const FileText &File, Macros &Texts,
                                     SourceLocation Use) {
  if (Rest.empty() || Rest[0].Kind != tok::raw_identifier ||
      is_contained({"new", "delete", "bool", "int", "float", "double"},
                   File.lexeme(Rest[0])))
    return false;
  Rest = Rest.drop_until([](const RawToken &Tok) {
    return is_contained({tok::semi, tok::l_brace, tok::equal}, Tok.Kind);
  });
  if (Rest.empty() || Rest[0].Kind != tok::l_brace)
    return Rest.empty() || Rest[0].Kind == tok::semi;
  Lexemes Body;
  for (int Depth = 0; !Rest.empty() && (Body.empty() || Depth > 0);) {
    Depth += (Rest[0].Kind == tok::l_brace) - (Rest[0].Kind == tok::r_brace);
    Body.push_back(File.lexeme(Rest.consume_front()));
  }
  return Texts.summarise(Body, Use).Writes;
}

bool Variation::ofConversions() {
  const SourceManager &SM = Src.manager();
  return remember(Conversions, nullptr, {}, [&] {
    // Another file may bring another class.
    ++IncluderAnswers;
    return any_of(Graph.files(), [&](const ProjectFile &File) {
      if (!File.Text.contains("operator"))
        return false;
      const FileText Text(File.Text, Src.context().getLangOpts(), File.Lines);
      return any_of(Text.mentionsOf("operator"), [&](unsigned At) {
        return declaresActiveConversion(
            Text.tokensIn({At + 1, ~0U}), Text, Texts,
            SM.getLocForEndOfFile(SM.getMainFileID()));
      });
    });
  });
}

/// There its names need no using directive.
static bool isInside(const NamespaceDecl &Space, SourceLocation Loc) {
  const SourceManager &SM = Space.getASTContext().getSourceManager();
  return Loc.isValid() &&
         any_of(Space.redecls(), [&](const NamespaceDecl *Part) {
           return Part->getRBraceLoc().isValid() &&
                  SM.isPointWithin(Loc, Part->getBeginLoc(),
                                   Part->getRBraceLoc());
         });
}

/// An operator has no name to look for, so any that replaces it counts.
bool Variation::hasRivalOperator(const NamedDecl &D, SourceLocation Use) {
  const TextPlace Own = Graph.placeOf(D.getLocation());
  const Branches Around = Src.branchesOf(Use);
  const Branch *In = Src.branchAt(D.getLocation());
  if (!In || !Own.File || implies(Around, *In))
    return false;
  for (const Branch *Other = In->first(); Other; Other = Other->Next)
    if (Other != In && !Assumed.rulesOut(Around, *Other, Use) &&
        Own.File->Text.slice(Other->Range.Begin, Other->Range.End)
            .contains('('))
      return true;
  return false;
}

/// Whether text that this build may have left out declares the name too.
bool Variation::hasRival(const NamedDecl &D, SourceLocation Use) {
  const StringRef Name = D.getName();
  const TextPlace Own = Graph.placeOf(D.getLocation());
  const Branches Around = Src.branchesOf(Use),
                 Its = Src.branchesOf(D.getLocation());
  const bool IsCertain = all_of(
      Its, [&](const Branch *B) { return Assumed.implies(Around, *B, Use); });
  const auto IsOwn = [&](TextPlace Place) {
    const auto IsAt = [&](const Decl *Each) {
      const TextPlace At =
          Graph.placeOf(Src.manager().getFileLoc(Each->getLocation()));
      return At.File == Place.File && At.Offset == Place.Offset;
    };
    return any_of(D.redecls(), IsAt);
  };
  const auto IsRival = [&](TextPlace Place) {
    const Branch *In = Place.File->Lines->branchAt(Place.Offset);
    const bool IsBuiltWithUse =
        In ? implies(Around, *In) || implies(Its, *In)
           : Place.File == Own.File || Src.isIncluded(Place.File->Entry);
    return !IsBuiltWithUse && !IsOwn(Place) && !Graph.excludes(Place, Around) &&
           !Assumed.leavesOut(In, Use) &&
           (!In || In->Parent || !Assumed.implies(Around, *In, Use));
  };
  const auto AnyIn = [&](const ProjectFile &File, ArrayRef<unsigned> Offsets) {
    return any_of(Offsets, [&](unsigned At) { return IsRival({&File, At}); });
  };

  const auto *Function = dyn_cast<FunctionDecl>(&D);
  const bool MayOverload = Function && Src.context().getLangOpts().CPlusPlus;
  const bool IsLocal = D.getDeclContext()->isFunctionOrMethod();
  return any_of(Graph.files(), [&](const ProjectFile &File) {
    const Directives &Lines = *File.Lines;
    const bool MayHoldRival =
        &File == Own.File ? !IsCertain || MayOverload : !IsCertain && !IsLocal;
    if (MayHoldRival && AnyIn(File, Lines.declarationsOf(Name)))
      return true;
    for (const DeclContext *Scope = D.getDeclContext(); Scope;
         Scope = Scope->getParent()) {
      const auto *Space = dyn_cast<NamespaceDecl>(Scope);
      const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Scope);
      // A using directive that this build has may give way to another.
      if ((Space && Src.isIncluded(File.Entry) &&
           AnyIn(File, Lines.usingDirectivesOf(Space->getName())) &&
           !isInside(*Space, Use)) ||
          (Instance && !Function &&
           AnyIn(File, Lines.specialisationsOf(Instance->getName()))))
        return true;
    }
    return false;
  });
}

bool Variation::ofMeaning(const NamedDecl &D, SourceLocation Use) {
  if (D.getLocation().isInvalid() || Src.roleAt(Src.manager().getExpansionLoc(
                                         D.getLocation())) != FileRole::Project)
    return false;
  return remember(Meaning, &D, Texts.stretchOf(Use), [&] {
    const Origin From = originOf(D.getLocation(), Use, Src, Graph);
    IncluderAnswers += From == Origin::Includer;
    if (From == Origin::Chosen || ofToken(D.getLocation()))
      return true;
    // An operator goes with the class that it takes, which has a name.
    if (const auto *Class = dyn_cast<CXXRecordDecl>(D.getDeclContext());
        Class && ofMeaning(*Class, Use))
      return true;
    if (!D.getIdentifier())
      return isa<FunctionDecl>(D) && hasRivalOperator(D, Use);
    return hasRival(D, Use);
  });
}

} // namespace simdtidy::source
