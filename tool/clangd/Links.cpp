// Points each finding at its check's installed page. clangd's own link would
// lead to LLVM's site, which has no such page.
#include "Config/Options.h"
#include "Installation.h"
#include "clangd/Wrap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace clang::clangd {
struct PublishDiagnosticsParams;
} // namespace clang::clangd

namespace simdtidy {

using Published = clang::clangd::PublishDiagnosticsParams;

json::Value clangdToJson(const Published &Report) ORIGINAL(toJSON);
json::Value toJsonWithLinks(const Published &Report) IN_PLACE_OF(toJSON);

static std::string uriOf(StringRef Path) {
  std::string Uri = "file://";
  for (const char C : Path)
    Uri += isAlnum(C) || StringRef("/-._~").contains(C)
               ? std::string(1, C)
               : "%" + toHex(StringRef(&C, 1));
  return Uri;
}

static void addLink(json::Object &Diagnostic) {
  const StringRef Check = Diagnostic.getString("code").value_or("");
  if (!parseCheck(Check))
    return;
  const bool IsMistake =
      Diagnostic.getString("message").value_or("").contains(".simd-tidy.yaml");
  const std::string Page =
      IsMistake ? "/configuration.md" : "/checks/" + Check.str() + ".md";
  Diagnostic["codeDescription"] =
      json::Object{{"href", uriOf(manualOf(thisProgram()) + Page)}};
}

json::Value toJsonWithLinks(const Published &Report) {
  json::Value Message = clangdToJson(Report);
  for (json::Value &Each : *Message.getAsObject()->getArray("diagnostics"))
    addLink(*Each.getAsObject());
  return Message;
}

} // namespace simdtidy
