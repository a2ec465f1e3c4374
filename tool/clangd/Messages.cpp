#include "Messages.h"
#include "Config/Lookup.h"
#include "OpenFile.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy {

json::Object objectOf(StringRef Text) {
  json::Value Parsed = expectedToOptional(json::parse(Text)).value_or(nullptr);
  return Parsed.getAsObject() ? std::move(*Parsed.getAsObject())
                              : json::Object();
}

const json::Object *objectAt(const json::Object &From,
                             ArrayRef<StringRef> Keys) {
  const json::Object *Found = &From;
  for (const StringRef Key : Keys)
    Found = Found ? Found->getObject(Key) : nullptr;
  return Found;
}

std::string pathIn(const json::Object &Parameters) {
  const json::Object *Document = Parameters.getObject("textDocument");
  return Document
             ? canonicalPath(pathOfUri(Document->getString("uri").value_or("")))
             : "";
}

std::string idOf(const json::Object &Message) {
  const json::Value *Id = Message.get("id");
  return Id ? formatv("{0}", *Id).str() : "";
}

} // namespace simdtidy
