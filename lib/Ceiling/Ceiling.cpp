#include "Ceiling/Ceiling.h"
#include "Ceiling/Build.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Decl.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {
namespace {

using enum Extension;

constexpr ExtensionSet Baseline = {SSE, SSE2};

/// The rules for one function.
class Rules {
public:
  Rules(const FunctionDecl &Function, ArrayRef<IntrinsicUse> Uses,
        const Options &Settings, Sources &Files);

  Target target(ArrayRef<IntrinsicUse> Uses, const Options &Settings) const;
  ExtensionSet at(SourceLocation Loc) const;

private:
  void readNames(const FunctionDecl &Function);
  ExtensionSet guess(SourceLocation FileLoc, const Hint &Context) const;
  ExtensionSet inFunction(SourceLocation Loc) const;

  const SourceManager &SM;
  Sources &Files;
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
  /// What the calls need, by the branches that they depend on.
  std::map<std::set<const Branch *>, ExtensionSet> Used;
  /// The same by the macro whose body holds them.
  DenseMap<SourceLocation, ExtensionSet> UsedByMacro;
  /// What its file's names say, which nearly every call asks.
  Hint OfOwnFile = Files.namesOf(SM.getFileID(Start));
};

Rules::Rules(const FunctionDecl &Function, ArrayRef<IntrinsicUse> Uses,
             const Options &Settings, Sources &Files)
    : SM(Function.getASTContext().getSourceManager()), Files(Files),
      Start(SM.getExpansionLoc(Function.getLocation())),
      Flags(buildOf(Function, Files)), Included(Files.headersBefore(Start)),
      Isa(Settings.Isa), Simde(Included.SimdeAliases), Own(Flags.Target),
      FlagsVary(Flags.ForHost) {
  readNames(Function);
  for (const IntrinsicUse &Use : Uses) {
    const ExtensionSet Needs = Use.Row->Needs.withImplied();
    Simde |= Use.ThroughSimde;
    Used[Files.branchesOf(Use.Loc)] |= Needs;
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

void Rules::readNames(const FunctionDecl &Function) {
  for (const DeclContext *Scope = &Function; Scope;
       Scope = Scope->getParent()) {
    const auto *Named = dyn_cast<NamedDecl>(Scope);
    if (!Named || !Named->getIdentifier())
      continue;
    const Hint Says = hintOfName(Named->getName());
    // A macro that makes such a name makes another under other flags.
    const bool Varies = Says.Named && Named->getLocation().isMacroID();
    FlagsVary |= Varies;
    Own = lowest(Own, Varies ? Says.withoutPromise() : Says);
  }
}

/// What a place allows, whichever intrinsics are called there.
ExtensionSet Rules::guess(SourceLocation FileLoc, const Hint &Context) const {
  if (Isa)
    return *Isa & Declared;
  const FileID File = SM.getFileID(FileLoc);
  const Hint Guards = Files.guardsAt(FileLoc);
  const Hint Names =
      File == SM.getFileID(Start) ? OfOwnFile : Files.namesOf(File);
  const Hint All = lowest(lowest(Guards, Names), Context);
  ExtensionSet Beyond = All.limit();
  if (FlagsVary || Files.isHeader(File))
    Beyond &= All.Promised;
  return ((Baseline & Guards.limit()) | Beyond) & Flags.Enabled & Declared;
}

ExtensionSet Rules::inFunction(SourceLocation Loc) const {
  ExtensionSet Result = guess(SM.getFileLoc(Loc), Own);
  const std::set<const Branch *> Active = Files.branchesOf(Loc);
  for (const auto &[Branches, Needs] : Used)
    if (std::ranges::includes(Active, Branches))
      Result |= Needs;
  return Result;
}

ExtensionSet Rules::at(SourceLocation Loc) const {
  ExtensionSet Result = inFunction(Loc);
  // Any function may expand the macro, so this one's names add nothing.
  if (const auto Bodies = Files.macroBodiesOf(Loc); !Bodies.empty())
    Result &= guess(Bodies[0], {}) | UsedByMacro.lookup(Bodies[0]);
  return Result;
}

Target Rules::target(ArrayRef<IntrinsicUse> Uses,
                     const Options &Settings) const {
  Target T;
  T.Allowed = inFunction(Start);
  const std::set<const Branch *> Always = Files.branchesOf(Start);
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
    T.Native = Simde ? Flags.Enabled : Flags.Enabled | T.Allowed;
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
  T.Avoid = Settings.Avoid;
  T.SearchEffort = Settings.SearchEffort;
  T.ForCompiler = Settings.ForCompiler;
  return T;
}

} // namespace

class Ceiling::Unit : public Sources {
  using Sources::Sources;
};

Ceiling::Ceiling(ASTContext & /*Context*/, Preprocessor &PP)
    : State(std::make_unique<Unit>(PP)) {}

Ceiling::~Ceiling() = default;

FunctionCeiling Ceiling::of(const FunctionDecl &Function,
                            ArrayRef<IntrinsicUse> Uses,
                            const Options &Settings) {
  Rules ForFunction(Function, Uses, Settings, *State);
  Target For = ForFunction.target(Uses, Settings);
  return {std::move(For),
          [ForFunction = std::move(ForFunction)](SourceLocation Loc) {
            return ForFunction.at(Loc);
          }};
}

} // namespace simdtidy
