#include "Ceiling/Build.h"
#include "Cost/Cpu.h"
#include "Source/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
using namespace llvm;
using namespace simdtidy::source;

namespace simdtidy {
namespace {

ExtensionSet extensionsOf(const StringMap<bool> &Features) {
  ExtensionSet Result;
  for (const Extension E : allExtensions())
    if (Features.lookup(nameOf(E)))
      Result |= {E};
  return Result;
}

/// What a string such as "avx2,fma" or "arch=haswell" adds to plain x86-64.
ExtensionSet extensionsOfTarget(const ASTContext &Context, StringRef Text) {
  const TargetInfo &Info = Context.getTargetInfo();
  ParsedTargetAttr Parsed = Info.parseTargetAttr(Text);
  erase_if(Parsed.Features, [&](StringRef Feature) {
    return !Info.isValidFeatureName(Feature.drop_front());
  });
  StringMap<bool> Features;
  Info.initFeatureMap(Features, Context.getDiagnostics(),
                      Info.isValidCPUName(Parsed.CPU) ? Parsed.CPU : "x86-64",
                      Parsed.Features);
  return extensionsOf(Features);
}

/// Whether the attribute is the same in every build of the function.
bool isLiteral(const TargetAttr &Attribute, const FunctionDecl &Function,
               Guards &Files) {
  const ASTContext &Context = Function.getASTContext();
  if (!Attribute.getLocation().isFileID() ||
      !Lexer::getSourceText(
           CharSourceRange::getTokenRange(Attribute.getRange()),
           Context.getSourceManager(), Context.getLangOpts())
           .contains(Attribute.getFeaturesStr()))
    return false;
  return std::ranges::includes(Files.branchesOf(Function.getLocation()),
                               Files.branchesOf(Attribute.getLocation()));
}

/// Whether the branch only asks which compiler this is.
bool choosesCompiler(const Branch &B) {
  return (!B.Previous || choosesCompiler(*B.Previous)) &&
         all_of(B.Condition, [](StringRef Lexeme) {
           return !isIdentifier(Lexeme) || Lexeme == "defined" ||
                  Lexeme.starts_with("__GNUC") ||
                  Lexeme.starts_with("__clang") ||
                  Lexeme.starts_with("__INTEL") || Lexeme.starts_with("_MSC");
         });
}

/// Whether GCC and Clang both get the attribute from its macro. MSVC needs
/// none.
bool isFromCommonMacro(const TargetAttr &Attribute,
                       const FunctionDecl &Function, Guards &Files) {
  Sources &Src = Files.sources();
  const Branches Around = Files.branchesOf(Function.getLocation());
  const auto IsCommon = [&](const Branch *B) {
    if (implies(Around, *B))
      return true;
    for (const Branch *Each = B; Each; Each = Each->Previous)
      if (is_contained(Each->Condition, "__clang__") &&
          (!is_contained(Each->Condition, "__GNUC__") ||
           !is_contained(Each->Condition, "||")) &&
          !is_contained(Each->Condition, "_MSC_VER"))
        return false;
    return choosesCompiler(*B);
  };
  const auto IsPlain = [&](const Expansion &E) {
    const Macros::Definitions *All =
        Src.varies().macros().definitionsOf(E.Name, E.Use);
    return All && !All->IsOpen &&
           none_of(All->Texts.front().Body, [&](StringRef Lexeme) {
             return isIdentifier(Lexeme) && Src.varies().ofMacro(Lexeme, E.Use);
           });
  };
  return all_of(Files.branchesOf(Attribute.getLocation()), IsCommon) &&
         all_of(Src.expansionsOf(Attribute.getLocation()), IsPlain);
}

/// The features, with commas between, that "#pragma GCC target" has turned on
/// at the offset.
std::string gccTargetAt(const Directives &Lines, unsigned Offset) {
  std::vector<std::vector<StringRef>> Stack(1);
  for (const Directive &Line : Lines.in({0, Offset})) {
    if (Line.Keyword != "pragma" || Line.Tokens.size() < 2 ||
        Line.Tokens[0] != "GCC")
      continue;
    const StringRef Verb = Line.Tokens[1];
    const Branch *In =
        Line.In && choosesCompiler(*Line.In) ? Line.In->Parent : Line.In;
    if (Verb == "push_options")
      Stack.push_back(Stack.back());
    else if (Verb == "pop_options" && Stack.size() > 1)
      Stack.pop_back();
    else if (Verb == "reset_options")
      Stack.back().clear();
    else if (Verb == "target" && (!In || In->Range.contains(Offset)))
      for (const StringRef Token : Line.Tokens)
        if (Token.starts_with('"'))
          Stack.back().push_back(Token.trim('"'));
  }
  return join(Stack.back(), ",");
}

/// Clang ignores GCC's pragma, and GCC ignores Clang's.
void readTarget(const FunctionDecl &Function, Guards &Files, Build &Result) {
  const ASTContext &Context = Function.getASTContext();
  const SourceManager &SM = Context.getSourceManager();
  const auto [File, Offset] =
      SM.getDecomposedExpansionLoc(Function.getLocation());
  const std::string Pragma =
      gccTargetAt(Files.sources().directivesOf(File), Offset);
  if (!Pragma.empty())
    Result.Target.Named = extensionsOfTarget(Context, Pragma);
  const auto *Attribute = Function.getAttr<TargetAttr>();
  if (!Attribute) {
    Result.Target.Promised =
        Result.Target.Named.value_or(ExtensionSet()) & Result.Enabled;
    return;
  }
  StringMap<bool> Features;
  Context.getFunctionFeatureMap(Features, &Function);
  Result.EnabledInClang = extensionsOf(Features);
  const ExtensionSet InGcc = Result.Target.Named.value_or(ExtensionSet());
  Result.Target.Named =
      extensionsOfTarget(Context, Attribute->getFeaturesStr());
  const bool IsPragma =
      none_of(Function.redecls(),
              [&](const Decl *Each) {
                return SM.isPointWithin(
                    SM.getExpansionLoc(Attribute->getLocation()),
                    SM.getExpansionLoc(Each->getBeginLoc()),
                    SM.getExpansionRange(Each->getEndLoc()).getEnd());
              }) &&
      !Attribute->isStandardAttributeSyntax();
  if (IsPragma)
    Result.Target.Promised = *Result.Target.Named & InGcc;
  else if (isLiteral(*Attribute, Function, Files))
    Result.Target.Promised = *Result.Target.Named;
  if (!IsPragma && isFromCommonMacro(*Attribute, Function, Files))
    Result.Enabled = Result.EnabledInClang;
  Result.Enabled =
      (Result.Enabled | Result.Target.Promised) & Result.EnabledInClang;
}

bool namesOneCpu(StringRef Cpu) {
  return Cpu != "generic" && !Cpu.starts_with("x86-64") && isPricedCpu(Cpu);
}

} // namespace

Build buildOf(const FunctionDecl &Function, Guards &Files) {
  const ASTContext &Context = Function.getASTContext();
  const TargetInfo &Info = Context.getTargetInfo();
  const clang::TargetOptions &Flags = Info.getTargetOpts();
  Build Result;
  Result.ForX86 = Info.getTriple().isX86();
  if (!Result.ForX86)
    return Result;

  // The driver spells out -march=native as features, and no flag gives this.
  Result.ForHost = is_contained(Flags.FeaturesAsWritten, "+cmov");
  if (namesOneCpu(Flags.TuneCPU))
    Result.Cpu = Flags.TuneCPU;
  // Under clang-cl, the CPU only stands for an /arch level.
  else if (namesOneCpu(Flags.CPU) && !Result.ForHost &&
           !Info.getTriple().isWindowsMSVCEnvironment())
    Result.Cpu = Flags.CPU;

  Result.Enabled = Result.EnabledInClang = extensionsOf(Flags.FeatureMap);
  readTarget(Function, Files, Result);
  return Result;
}

} // namespace simdtidy
