// --confirm: what the user's own compilers make of each fix.
#ifndef SIMD_TIDY_CONFIRM_CONFIRM_H
#define SIMD_TIDY_CONFIRM_CONFIRM_H

#include "Confirm/Compilations.h"
#include "Report/Entry.h"

namespace simdtidy {

/// A function's instructions without and with its fixes.
struct AssemblyChange {
  std::string File, Symbol;
  std::vector<std::string> Before, After;
  Confirmation Result;
};

class Confirmer {
public:
  /// With no compilers, each build's own is used.
  Confirmer(std::vector<std::string> Compilers, const Scanner &Scan,
            const Workspace &Files)
      : Compilers(std::move(Compilers)), Scan(Scan), Files(Files) {}

  /// Gives each entry a verdict for each compiler. Fails if one is missing.
  llvm::Error confirm(llvm::MutableArrayRef<Entry> Entries);
  /// The functions that the entries changed, all fixes together.
  llvm::ArrayRef<AssemblyChange> changes() const { return Changes; }

private:
  struct Unit {
    std::string Compiler, File;
    std::optional<CompiledUnit> Ready;
    /// Why it is not.
    std::string Reason;
  };
  using Group = std::vector<Entry *>;
  /// Fixes that are made together, in groups that each get one verdict.
  struct Attempt {
    const Unit *In;
    std::vector<Group> Groups;
    std::vector<Confirmation> Verdicts;
    std::vector<AssemblyChange> Changes;
  };

  llvm::Expected<std::vector<Attempt>>
  attemptsFor(llvm::MutableArrayRef<Entry> Entries);
  /// Fails if some file does not compile without its fixes.
  llvm::Error run(llvm::MutableArrayRef<Attempt> Attempts) const;
  static std::map<const Entry *, std::vector<Confirmation>>
  verdictsOf(llvm::ArrayRef<Attempt> Attempts);
  void judgeSingly(llvm::ArrayRef<Attempt> Together);

  std::vector<std::string> Compilers;
  const Scanner &Scan;
  const Workspace &Files;
  std::map<std::pair<const Job *, std::string>, Unit> Units;
  std::vector<AssemblyChange> Changes;
};

bool isWorse(const Entry &E);

} // namespace simdtidy

#endif
