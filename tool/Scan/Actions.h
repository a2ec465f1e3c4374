// The two passes over a translation unit.
#ifndef SIMD_TIDY_SCAN_ACTIONS_H
#define SIMD_TIDY_SCAN_ACTIONS_H

#include "Scan/Parser.h"
#include "clang/Frontend/FrontendAction.h"

namespace simdtidy {

/// Reads only the directives, which takes a fraction of the time of a parse. If
/// that shows a parse to be needless, fills in the result and sets RuledOut.
std::unique_ptr<clang::FrontendAction>
makePrescan(SettingsTable &Settings, UnitResult &Result, bool &RuledOut);

/// Parses, analyses and fills in the result.
std::unique_ptr<clang::FrontendAction> makeAnalysis(SettingsTable &Settings,
                                                    const ParserOptions &How,
                                                    UnitResult &Result);

} // namespace simdtidy

#endif
