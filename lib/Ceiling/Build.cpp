#include "Ceiling/Build.h"
#include "Cost/Cpu.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
using namespace llvm;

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
               Sources &Files) {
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

bool namesOneCpu(StringRef Cpu) {
  return Cpu != "generic" && !Cpu.starts_with("x86-64") && isPricedCpu(Cpu);
}

} // namespace

Build buildOf(const FunctionDecl &Function, Sources &Files) {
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

  Result.Enabled = extensionsOf(Flags.FeatureMap);
  const auto [File, Offset] =
      Context.getSourceManager().getDecomposedExpansionLoc(
          Function.getLocation());
  if (const auto *Attribute = Function.getAttr<TargetAttr>()) {
    StringMap<bool> Features;
    Context.getFunctionFeatureMap(Features, &Function);
    Result.Enabled = extensionsOf(Features);
    Result.Target.Named =
        extensionsOfTarget(Context, Attribute->getFeaturesStr());
    if (isLiteral(*Attribute, Function, Files))
      Result.Target.Promised = *Result.Target.Named;
  } else if (const std::string Pragma =
                 Files.directivesOf(File).gccTargetAt(Offset);
             !Pragma.empty()) {
    Result.Target.Promised = extensionsOfTarget(Context, Pragma);
    Result.Target.Named = Result.Target.Promised;
    Result.Enabled |= Result.Target.Promised;
  }
  return Result;
}

} // namespace simdtidy
