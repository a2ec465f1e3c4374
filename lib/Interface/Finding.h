// A place, a message, notes and perhaps a fix. It outlives the AST.
#ifndef SIMD_TIDY_INTERFACE_FINDING_H
#define SIMD_TIDY_INTERFACE_FINDING_H

#include "Interface/Checks.h"
#include "Interface/Figures.h"
#include <memory>
#include <optional>
#include <vector>

namespace simdtidy {

/// Bytes of a file as it is on disk.
struct FileRange {
  unsigned Offset = 0;
  unsigned Length = 0;
};

struct TextEdit {
  FileRange Range;
  std::string Text;
};

struct Note {
  unsigned Offset = 0;
  std::string Message;
};

struct Sequences;

struct Finding {
  CheckKind Check = CheckKind::ShuffleChain;
  /// The file of the place, the notes and all edits, as Clang names it.
  std::string File;
  FileRange Place;
  std::string Function;
  std::string Message;
  std::vector<Note> Notes;
  /// Equal for findings that say the same of the same code.
  uint64_t Group = 0;
  /// In a macro's body: where the main file first uses the macro.
  std::optional<unsigned> FirstUse;

  // The fix. There is none if it has no edits.

  /// The new code for the place, on one line.
  std::string Replacement;
  /// In order. They overlap neither each other nor another finding's.
  std::vector<TextEdit> Edits;
  /// It comes out better once the other fixes of its function are applied.
  bool Waits = false;
  /// It takes out a function or a variable, which a file that includes this one
  /// could still need.
  bool DeletesDeclaration = false;
  /// It is in a header, and other files that include that may give its code
  /// another meaning. Only a scan of those can tell.
  bool RestsOnIncluder = false;

  // For a fix that makes code faster.

  std::vector<CpuCosts> Costs;
  double Gain = 0;
  /// How often it runs, by the profile or by the loops around it, and its
  /// score.
  double Runs = 1, Worth = 0;
  /// With a profile: the part of its function's modelled cycles that it saves.
  double Share = 0;
  bool InLoop = false;
  bool ClangAlreadyDoesThis = false;
  /// Equal for fixes that replace the same calls on the same constants.
  uint64_t Replaced = 0;
  /// The bits of the extensions that it was free to use.
  unsigned Allowed = 0;
  /// The old and the new code, for --measure. It is never cached.
  std::shared_ptr<const Sequences> Code;

  bool changesCode() const { return !Costs.empty(); }
};

/// A real gain that gets no fix.
struct WithheldFix {
  std::string File;
  unsigned Offset = 0;
  std::string Function, Reason;
  double Gain = 0;
};

/// A fix that is not worth a diff here. It may be in another build, where its
/// code runs more often.
struct SlightFix {
  std::string File;
  unsigned Offset = 0;
  std::vector<TextEdit> Edits;
};

/// A function with SIMD code that could not be analysed.
struct SkippedFunction {
  std::string File;
  unsigned Offset = 0;
  std::string Name;
  std::string Reason;
};

} // namespace simdtidy

#endif
