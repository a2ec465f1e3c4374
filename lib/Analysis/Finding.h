// One piece of advice at its place in the source. It outlives the AST.
#ifndef SIMD_TIDY_ANALYSIS_FINDING_H
#define SIMD_TIDY_ANALYSIS_FINDING_H

#include "Catalog/Target.h"
#include "Interface/Advice.h"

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

struct Finding {
  Advice Advised;
  Target For;

  /// The file of the place, the notes and all edits, as Clang names it.
  std::string File;
  FileRange Place;
  std::string Function;
  std::string Message;
  /// The new code for the place, on one line.
  std::string Replacement;
  /// The lane maps, the costs, and any comments to check.
  std::vector<Note> Notes;
  /// In order. They overlap neither each other nor another finding's.
  std::vector<TextEdit> Edits;
  /// It comes out better once the other fixes of its function are applied.
  bool Waits = false;
  bool InMacroBody = false;
  /// It takes out a function or a variable, which a file that includes this one
  /// could still need.
  bool DeletesDeclaration = false;
  /// It is in a header, and other files that include that may give its code
  /// another meaning. Only a scan of those can tell.
  bool RestsOnIncluder = false;
  /// Where that macro is first used, if that is in the main file.
  std::optional<unsigned> FirstUse;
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
