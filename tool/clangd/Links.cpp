#include "clangd/Links.h"
#include "Config/Options.h"
#include "clangd/OpenFile.h"

using namespace llvm;

namespace simdtidy {

static bool addLink(json::Object &Diagnostic, StringRef Manual) {
  const StringRef Check = Diagnostic.getString("code").value_or("");
  if (!parseCheck(Check))
    return false;
  // A fix is given only on request, when it has had its last check.
  Diagnostic.erase("codeActions");
  const bool IsMistake =
      Diagnostic.getString("message").value_or("").contains(".simd-tidy.yaml");
  const std::string Page =
      IsMistake ? "/configuration.md" : "/checks/" + Check.str() + ".md";
  Diagnostic["codeDescription"] =
      json::Object{{"href", uriOf(Manual.str() + Page)}};
  return true;
}

bool addLinks(json::Object &Message, StringRef Manual) {
  if (Message.getString("method") != "textDocument/publishDiagnostics")
    return false;
  bool HasChanged = false;
  for (json::Value &Each :
       *Message.getObject("params")->getArray("diagnostics"))
    HasChanged |= addLink(*Each.getAsObject(), Manual);
  return HasChanged;
}

} // namespace simdtidy
