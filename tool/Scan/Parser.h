// Parses and analyses one file with one command.
#ifndef SIMD_TIDY_SCAN_PARSER_H
#define SIMD_TIDY_SCAN_PARSER_H

#include "Analysis/Analysis.h"
#include "Scan/Cache.h"
#include "Scan/FileSettings.h"
#include "Scan/Invocation.h"
#include "Scan/Workspace.h"
#include "clang/Tooling/CompilationDatabase.h"

namespace simdtidy {

struct SharedStart;

enum class Pass : uint8_t {
  Includes, ///< Only which files it includes.
  Parse,    ///< Also its errors and its hidden calls.
  Analyse,  ///< Also its findings.
  Lanes,    ///< Its lane maps, in place of findings.
  Bugs,     ///< Only the findings of the bug checks.

};

struct ParserOptions {
  OwnHeaders Headers;
  std::optional<Cache> Stored;
  Pass Does = Pass::Analyse;

  bool FlagsAreBorrowed = false;
  /// No fix may delete a function or a variable of the file.
  bool KeepsDeclarations = false;
  bool DumpIR = false;
  /// Whether each finding keeps its graphs. Findings from the cache have none.
  bool KeepsCode = false;
  WorkSharer ShareOut;
  /// To be tried first in place of arm_neon.h, if it is not empty.
  llvm::StringRef ShortNeonHeader;
  /// Null if no other file starts as this one does.
  SharedStart *Start = nullptr;

  ParserOptions forPass(Pass Other) const { return {Headers, Stored, Other}; }
};

/// Safe to call from several threads. A crash comes back as an error. With a
/// level, the target has exactly those extensions.
UnitResult parse(const clang::tooling::CompileCommand &Command,
                 std::optional<ExtensionSet> Level, const Workspace &Files,
                 SettingsTable &Settings, const ParserOptions &How);

} // namespace simdtidy

#endif
