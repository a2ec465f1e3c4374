// Compiles a project's files as they are needed, and links names across them.
#ifndef SIMD_TIDY_PAIRS_UNITSTORE_H
#define SIMD_TIDY_PAIRS_UNITSTORE_H

#include "Compile/CompileUnit.h"
#include "Execute/Linkage.h"
#include "Pairs/NameIndex.h"
#include "Scan/Scanner.h"

namespace simdtidy::exact {

/// One build of one file.
struct BuiltUnit {
  Job Build;
  /// It is for AArch64, though the project's build is not.
  bool IsGuess = false;
  CompiledFile Made;
  llvm::StringMap<const Global *> ByName;
  /// Each path that it asked for; see Dependency.
  std::map<std::string, uint64_t> Stamps;
};

/// What the stores of the present and of an earlier tree share. Safe to use
/// from several threads.
class ProjectBuilds {
public:
  ProjectBuilds(CommandSources Given, ConfigLookup &Config,
                SettingsTable &Settings, const Inputs &Wanted,
                ParserOptions Parsing)
      : Settings(Settings), Wanted(Wanted), Parsing(std::move(Parsing)),
        Root(Given.ProjectRoot), Flags(std::move(Given)), Config(Config) {}

  /// The build's own, then one for AArch64 if the file has NEON code or if that
  /// is asked for.
  llvm::Expected<std::vector<BuiltUnit>> buildsOf(const std::string &File,
                                                  bool AlsoForArm = false);
  const NameIndex &index();

  SettingsTable &Settings;
  const Inputs &Wanted;
  const ParserOptions Parsing;
  const std::string Root;
  Commands Flags;

private:
  ConfigLookup &Config;
  std::mutex Lock;
  std::once_flag Indexed;
  std::optional<NameIndex> Index;
};

/// Safe to use from several threads, once its public members are set.
class UnitStore {
public:
  UnitStore(ProjectBuilds &Project, CompileRequest Asked)
      : Project(Project), Asked(std::move(Asked)) {}

  /// With those that failed.
  const std::vector<BuiltUnit> &unitsOf(const std::string &File);
  const BuiltUnit &builtOf(const CodeUnit &Unit);
  /// Visits the units of the roots, and then those of one other file after
  /// another until a visit has found what it wants.
  void search(llvm::ArrayRef<std::string> Others,
              llvm::function_ref<bool(const BuiltUnit &)> Finds);
  /// See NameIndex.
  std::vector<std::string> filesFor(llvm::StringRef SourceName, bool IsInCxx);
  Linkage link(const Global &Function);

  /// The files that are always searched.
  std::set<std::string> Roots;
  /// These are compiled for AArch64 too, whatever their own text has.
  std::set<std::string> AlsoForArm;
  /// Drafts stand for files as they were. So do those that are gone.
  Workspace Files;
  std::map<std::string, std::string> Gone;

private:
  struct FileUnits {
    std::once_flag Compiled;
    std::vector<BuiltUnit> Units;
  };
  void compile(BuiltUnit &Unit);
  void turnSwitchesOn(BuiltUnit &Unit);

  ProjectBuilds &Project;
  const CompileRequest Asked;
  std::mutex Lock;
  std::map<std::string, FileUnits> ByFile;
  std::map<const CodeUnit *, const BuiltUnit *> ByUnit;
};

} // namespace simdtidy::exact

#endif
