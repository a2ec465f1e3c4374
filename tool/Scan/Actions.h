// The two passes over a translation unit.
#ifndef SIMD_TIDY_SCAN_ACTIONS_H
#define SIMD_TIDY_SCAN_ACTIONS_H

#include "Scan/Parser.h"
#include "clang/Frontend/FrontendAction.h"

namespace simdtidy {

struct Preamble;

struct StartOfFile {
  /// Null if it is not shared.
  Preamble *Parsed = nullptr;
  /// The rest of the file is left out, and the analysis settles the preamble.
  bool IsAlone = false;
};

/// Which of Clang's intrinsics a parse declares. Those from AVX-512 on are most
/// of immintrin.h, and few of arm_neon.h are ever used. If they are left out,
/// code that names one gets an error.
enum class Declared : uint8_t { All, Likely };

/// Reads only the directives, which takes a fraction of the time of a parse.
/// Sets the parse to try first. If none is needed, fills in the result instead.
std::unique_ptr<clang::FrontendAction>
makePrescan(SettingsTable &Settings, Pass Does, UnitResult &Result,
            std::optional<Declared> &FirstParse);

/// Parses, analyses and fills in the result.
std::unique_ptr<clang::FrontendAction>
makeAnalysis(SettingsTable &Settings, const ParserOptions &How, Declared Which,
             StartOfFile Start, UnitResult &Result);

} // namespace simdtidy

#endif
