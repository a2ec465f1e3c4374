#include "Report/Baseline.h"
#include "Report/Json.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace simdtidy {
namespace {

constexpr int FormatVersion = 1;

Expected<std::set<std::string>> parseBaseline(StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  Expected<json::Value> Document = json::parse(Text);
  if (!Document)
    return Document.takeError();
  const json::Object *Top = Document->getAsObject();
  const auto Version = Top ? Top->getInteger("version") : std::nullopt;
  if (Version && *Version != FormatVersion)
    return createStringError(
        formatv("it has version {0}, and this program reads version {1}",
                *Version, FormatVersion));
  if (!Version || !Top->getArray("findings"))
    return createStringError("expected 'version' and 'findings'");

  std::set<std::string> Fingerprints;
  for (const json::Value &Item : *Top->getArray("findings")) {
    const json::Object *Finding = Item.getAsObject();
    if (!Finding || !Finding->getString("fingerprint"))
      return createStringError("a finding has no 'fingerprint'");
    Fingerprints.emplace(*Finding->getString("fingerprint"));
  }
  return Fingerprints;
}

} // namespace

void writeBaseline(const Report &R, raw_ostream &Out) {
  const auto FindingOf = [](const Entry &E) {
    return json::Object{{"file", asUtf8(E.ProjectPath)},
                        {"function", asUtf8(E.Found.Function)},
                        {"check", nameOf(E.Found.Check)},
                        {"fingerprint", E.Fingerprint}};
  };
  writeIndented(json::Object{{"version", FormatVersion},
                             {"findings", arrayOf(R.Entries, FindingOf)}},
                Out);
}

Expected<std::set<std::string>> readBaseline(StringRef Path) {
  const auto Buffer = MemoryBuffer::getFile(Path);
  auto Fingerprints = Buffer ? parseBaseline((*Buffer)->getBuffer())
                             : errorCodeToError(Buffer.getError());
  if (Fingerprints)
    return Fingerprints;
  return createStringError("cannot read the baseline '" + Path +
                           "': " + toString(Fingerprints.takeError()));
}

} // namespace simdtidy
