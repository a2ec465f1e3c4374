#include "Scan/LaterHeaders.h"
#include "Catalog/Names.h"
#include "Scan/DirectiveScan.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {

void LaterHeaders::leaveOutOf(CompilerInstance &Parser, StringRef ForNeon) {
  Compiler = &Parser;
  if (const auto Header = ForNeon.empty()
                              ? std::nullopt
                              : Parser.getFileManager().getOptionalFileRef(
                                    ResourceFolder + "/include/arm_neon.h"))
    Parser.getSourceManager().overrideFileContents(
        *Header, MemoryBufferRef(ForNeon, "arm_neon.h"));
  Parser.getPreprocessor().setDependencyDirectivesGetter(*this);
  if (Parser.getLangOpts().CPlusPlus)
    return;
  // C would otherwise take a missing intrinsic to return an int.
  DiagnosticsEngine &Diagnostics = Parser.getDiagnostics();
  Diagnostics.setIgnoreAllWarnings(false);
  Diagnostics.setSeverityForGroup(diag::Flavor::WarningOrError,
                                  "implicit-function-declaration",
                                  diag::Severity::Error);
}

std::optional<ArrayRef<dependency_directives_scan::Directive>>
LaterHeaders::operator()(FileEntryRef File) {
  if (!File.getName().starts_with(ResourceFolder) ||
      !File.getName().ends_with("intrin.h"))
    return std::nullopt;
  const auto Buffer =
      Compiler->getSourceManager().getMemoryBufferForFileOrNone(File);
  const StringRef Text = Buffer ? Buffer->getBuffer() : "";
  const bool IsLater = sys::path::filename(File.getName()).starts_with("amx") ||
                       mayNameAvx512Type(Text);
  if (const auto Scanned = IsLater ? scanHeader(Text) : nullptr)
    return Scanned->Directives;
  return std::nullopt;
}

void ignoreWarningPragmas(Preprocessor &PP) {
  // A handler is removed by its name.
  EmptyPragmaHandler Named("diagnostic");
  for (const StringRef Space : {"clang", "GCC"})
    PP.RemovePragmaHandler(Space, &Named);
}

} // namespace simdtidy
