#include "Report/Formats.h"
#include "clang/Tooling/DiagnosticsYaml.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {

void writeFixes(const Report &R, raw_ostream &Out) {
  tooling::TranslationUnitDiagnostics All;
  for (const Entry &E : R.Entries) {
    tooling::Diagnostic &Warning = All.Diagnostics.emplace_back(
        nameOf(E.Found.Check), tooling::Diagnostic::Warning, R.Root);
    Warning.Message.Message = E.Found.Message;
    Warning.Message.FilePath = E.Path;
    Warning.Message.FileOffset = E.Found.Place.Offset;
    if (!E.editsAsUnicode().empty())
      Warning.Message.Fix[E.Path] = asReplacements(E.Path, E.Found.Edits);
  }
  yaml::Output Yaml(Out);
  Yaml << All;
}

bool holdsFixes(StringRef Text) {
  return Text.consume_front("---") &&
         Text.ltrim().starts_with("MainSourceFile:");
}

} // namespace simdtidy
