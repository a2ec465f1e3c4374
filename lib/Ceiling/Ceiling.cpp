#include "Ceiling/Ceiling.h"
#include "Ceiling/Build.h"
#include "Source/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Decl.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace llvm;

using namespace simdtidy::source;

namespace simdtidy {

using enum Extension;

constexpr ExtensionSet Baseline = {SSE, SSE2};

/// The rules for one function.
class Ceiling::Rules {
public:
  Rules(const FunctionDecl &Function, ArrayRef<IntrinsicUse> Uses,
        const Options &Settings, Ceiling &Owner);

  Target target(ArrayRef<IntrinsicUse> Uses, const Options &Settings) const;
  ExtensionSet at(SourceLocation Loc) const;
  ExtensionSet alwaysDeclared() const;

private:
  void readNames(const FunctionDecl &Function);
  bool isBuiltAtOtherLevels() const;
  unsigned offsetOf(SourceLocation Loc) const;
  ExtensionSet guess(SourceLocation FileLoc, const Hint &Context) const;
  ExtensionSet inFunction(SourceLocation Loc) const;

  const SourceManager &SM;
  Guards &Files;
  Sources &Src;
  const CpuChoices &Dispatch;
  /// What the arms that name the function leave it.
  ExtensionSet Limit;
  SourceLocation Start;
  Build Flags;
  Headers Included;
  std::optional<ExtensionSet> Isa;
  bool Simde = false;
  ExtensionSet Declared;
  /// What the function's names and target say.
  Hint Own;
  /// Other builds of this very file may have lower flags.
  bool FlagsVary = false;
  /// The extensions that the function's calls need. The key is the #if branches
  /// around the call and, if the function checks the CPU, the arm that holds
  /// the call.
  std::map<std::pair<Branches, unsigned>, ExtensionSet> Used;
  /// The same by the macro whose body holds them.
  DenseMap<SourceLocation, ExtensionSet> UsedByMacro;
  /// What its file's names say, which nearly every call asks.
  Hint OfOwnFile = Files.namesOf(SM.getFileID(Start));
};

Ceiling::Rules::Rules(const FunctionDecl &Function, ArrayRef<IntrinsicUse> Uses,
                      const Options &Settings, Ceiling &Owner)
    : SM(Function.getASTContext().getSourceManager()), Files(Owner.Files),
      Src(Files.sources()), Dispatch(Owner.Checks.choicesIn(Function)),
      Limit(Owner.Checks.limitOf(Function)),
      Start(SM.getExpansionLoc(Function.getLocation())),
      Flags(buildOf(Function, Files)), Included(Files.headersBefore(Start)),
      Isa(Settings.Isa), Simde(Included.SimdeAliases), Own(Flags.Target),
      FlagsVary(Flags.ForHost || Owner.FlagsAreBorrowed ||
                isBuiltAtOtherLevels()) {
  readNames(Function);
  for (const IntrinsicUse &Use : Uses) {
    const ExtensionSet Needs = Use.Row->Shows.withImplied();
    Simde |= Use.ThroughSimde;
    // A build that lacks the extension may get the project's own stand-in.
    if (Src.varies().isSupplied(Use.Row->Name, Use.Loc))
      continue;
    Used[{Files.branchesOf(Use.Loc), offsetOf(Use.Loc)}] |= Needs;
    for (const SourceLocation Body : Files.macroBodiesOf(Use.Loc))
      UsedByMacro[Body] |= Needs;
  }
  Declared = Simde ? Included.DeclaredBySimde : Included.Declared;
  if (!Simde && Included.DeclaredOnArm)
    Declared &= *Included.DeclaredOnArm;
  if (!Flags.ForX86) {
    Flags.Enabled = Declared & ExtensionSet{AVX2}.withImplied();
    FlagsVary = !Simde;
  } else if (Simde) {
    Flags.Enabled |= Baseline;
  }
}

void Ceiling::Rules::readNames(const FunctionDecl &Function) {
  for (const DeclContext *Scope = &Function; Scope;
       Scope = Scope->getParent()) {
    const auto *Named = dyn_cast<NamedDecl>(Scope);
    if (!Named || !Named->getIdentifier())
      continue;
    const Hint Says = hintOfName(Named->getName());
    // A name that a macro builds may be a different name under other flags.
    const bool Varies = Says.Named && Named->getLocation().isMacroID();
    FlagsVary |= Varies;
    Own = lowest(Own, Varies ? Says.withoutPromise() : Says);
  }
}

/// Whether the source itself allows for builds with less than these flags.
bool Ceiling::Rules::isBuiltAtOtherLevels() const {
  const Branches Around = Src.branchesOf(Start);
  const ExtensionSet Certain =
      Baseline | Files.of(Src.branchAt(Start)).Promised;
  return !Certain.contains(Files.testedIn(SM.getFileID(Start)) &
                           Flags.Enabled) ||
         any_of(Included.IncludedUnder, [&](const Branch *B) {
           return !implies(Around, *B) &&
                  !Certain.contains(Files.of(B).Named.value_or(Baseline));
         });
}

unsigned Ceiling::Rules::offsetOf(SourceLocation Loc) const {
  return Dispatch.Arms.empty() ? 0
                               : Src.offsetIn(Dispatch.File, Loc).value_or(0);
}

/// What a place allows, whichever intrinsics are called there.
ExtensionSet Ceiling::Rules::guess(SourceLocation FileLoc,
                                   const Hint &Context) const {
  if (Isa)
    return *Isa & Declared;
  const FileID File = SM.getFileID(FileLoc);
  const Hint &Guarded = Files.of(Src.branchAt(FileLoc));
  const Hint Names =
      File == SM.getFileID(Start) ? OfOwnFile : Files.namesOf(File);
  const Hint All = lowest(lowest(Guarded, Names), Context);
  ExtensionSet Beyond = All.limit();
  if (FlagsVary || Src.isHeader(File))
    Beyond &= All.Promised;
  // A header may be named for an extension because it stands in for it.
  if (Src.isHeader(File) && !Guarded.Promised.contains(Beyond))
    Beyond &=
        Guarded.Promised | Flags.Target.Promised | Files.namedAround(FileLoc);
  return ((Baseline & Guarded.limit()) | Beyond) & Flags.Enabled & Declared;
}

ExtensionSet Ceiling::Rules::inFunction(SourceLocation Loc) const {
  ExtensionSet Result = guess(SM.getFileLoc(Loc), Own);
  const unsigned Offset = offsetOf(Loc);
  ExtensionSet Cap = Limit;
  if (!Dispatch.Arms.empty())
    Cap &= Dispatch.promisedAt(Offset);
  // A CPU check that names no extension cannot lower what the function's name
  // or an #if guard promises.
  if (!Dispatch.AreExplicit)
    Cap |= Own.Promised | OfOwnFile.Promised |
           Files.of(Src.branchAt(Start)).Promised;
  Result &= Cap;
  const Branches Active = Files.branchesOf(Loc);
  for (const auto &[Where, Needs] : Used)
    if (std::ranges::includes(Active, Where.first) &&
        Dispatch.runsWith(Where.second, Offset))
      Result |= Needs;
  return Result;
}

ExtensionSet Ceiling::Rules::at(SourceLocation Loc) const {
  ExtensionSet Result = inFunction(Loc);
  // Any function may expand the macro, so this function's name says nothing
  // about the macro's body.
  if (const auto Bodies = Files.macroBodiesOf(Loc); !Bodies.empty())
    Result &= guess(Bodies[0], {}) | UsedByMacro.lookup(Bodies[0]);
  return Result;
}

Target Ceiling::Rules::target(ArrayRef<IntrinsicUse> Uses,
                              const Options &Settings) const {
  Target T;
  T.Allowed = inFunction(Start);
  const Branches Always = Files.branchesOf(Start);
  for (const IntrinsicUse &Use : Uses) {
    T.Allowed |= inFunction(Use.Loc);
    T.Allow512Bit |= Use.Row->width() == 64;
    T.Allow64BitOnly |=
        Use.Row->Only64Bit && Files.branchesOf(Use.Loc) == Always;
  }

  // The host's CPU never counts, and SIMDe code with a stated level is priced
  // alike whatever it is parsed for.
  if (Simde && Isa)
    T.Native = *Isa;
  else if (Flags.ForHost)
    T.Native = T.Allowed;
  else
    T.Native = Simde ? Flags.Enabled
                     : Flags.Enabled | Flags.EnabledInClang | T.Allowed;
  T.Native |= Baseline;

  T.Cpus = Settings.Cpus;
  if (!Flags.Cpu.empty()) {
    T.Tune = Flags.Cpu;
    if (T.Cpus.empty())
      T.Cpus = {Flags.Cpu};
  }
  T.Simde = Simde;
  if (Simde)
    T.SimdeHeaders = Included.SimdeNames;
  T.Neon = Simde || Settings.Neon.value_or(Included.DeclaredOnArm.has_value());
  T.Through = Src.varies().includes().implementations();
  // The configuration says that it runs on Arm, but not through what.
  if (T.Neon && !Simde)
    T.Through |= Implementations::Simde | Implementations::Sse2neon;
  const LangOptions &Language = Src.context().getLangOpts();
  T.MayContract = Language.getDefaultFPContractMode() != LangOptions::FPM_Off;
  T.FastMath = Language.FastMath;
  T.Avoid = Settings.Avoid;
  for (const std::string &Name : Src.varies().suppliedIntrinsics())
    if (Src.varies().isSupplied(Name, Start))
      T.Avoid.insert(Name);
  T.SearchEffort = Settings.SearchEffort;
  T.MinGain = Settings.MinGain;
  T.ForCompiler = Settings.ForCompiler;
  return T;
}

ExtensionSet Ceiling::Rules::alwaysDeclared() const {
  if (!Src.isHeader(SM.getFileID(Start)))
    return ExtensionSet::all();
  return Baseline | Files.declaredByIncludes(Start) | Files.namedAround(Start);
}

FunctionCeiling Ceiling::of(const FunctionDecl &Function,
                            ArrayRef<IntrinsicUse> Uses,
                            const Options &Settings) {
  const auto Own =
      std::make_shared<const Rules>(Function, Uses, Settings, *this);
  return {Own->target(Uses, Settings),
          [Own](SourceLocation Loc) { return Own->at(Loc); },
          Own->alwaysDeclared()};
}

} // namespace simdtidy
