#include "Report/Baseline.h"
#include "Report/Json.h"
#include "Support/Output.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace simdtidy {
namespace {

constexpr int FormatVersion = 1;

Expected<std::vector<KnownFinding>> parseBaseline(StringRef Text) {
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

  std::vector<KnownFinding> All;
  for (const json::Value &Item : *Top->getArray("findings")) {
    const json::Object *Finding = Item.getAsObject();
    if (!Finding || !Finding->getString("fingerprint"))
      return createStringError("a finding has no 'fingerprint'");
    const auto Field = [&](StringRef Key) {
      return Finding->getString(Key).value_or("").str();
    };
    All.push_back({Field("file"), Field("function"), Field("check"),
                   Field("fingerprint")});
  }
  return All;
}

/// Whether a file that failed may hide findings of this one.
bool isInDoubt(const std::string &Path, const ScanResult &Scan) {
  if (Scan.Failures.contains(Path) || Scan.SkippedFiles.contains(Path) ||
      Scan.SeenByFailures.contains(Path))
    return true;
  // A parse that fails may stop before it reaches a header.
  return (!Scan.Failures.empty() || !Scan.SkippedFiles.empty()) &&
         !Scan.Scanned.contains(Path) && sys::fs::exists(Path);
}

/// A scan and --verify share a baseline, and each keeps what only the other
/// sees.
bool isOutOfSight(const KnownFinding &Known, const Report &R) {
  const std::string Path = canonicalPath((R.Root + "/" + Known.File).str());
  if (Known.Check != nameOf(CheckKind::Verify))
    return R.IsOfVerify || isInDoubt(Path, R.Scan);
  return sys::fs::exists(Path) &&
         none_of(R.Verified, [&](const VerifiedPair &Each) {
           return Each.Place.File == Path && Each.Function == Known.Function &&
                  Each.Verdict.Is != PairVerdict::Unsupported;
         });
}

} // namespace

bool isBaseline(StringRef Text) {
  // A JSON report can be read as one, but holds more.
  return !errorToBool(parseBaseline(Text).takeError()) &&
         !cantFail(json::parse(Text)).getAsObject()->get("files_scanned");
}

static void writeBaseline(const Report &R, ArrayRef<KnownFinding> Old,
                          raw_ostream &Out) {
  std::vector<KnownFinding> All;
  std::set<StringRef> Present;
  for (const Entry &E : R.Entries) {
    All.push_back({E.ProjectPath, E.Found.Function, nameOf(E.Found.Check).str(),
                   E.Fingerprint});
    Present.insert(E.Fingerprint);
  }
  for (const KnownFinding &Each : Old)
    if (!Present.contains(Each.Fingerprint) && isOutOfSight(Each, R))
      All.push_back(Each);
  std::ranges::stable_sort(All, {}, &KnownFinding::File);
  const auto FindingOf = [](const KnownFinding &Each) {
    return json::Object{{"file", asUtf8(Each.File)},
                        {"function", asUtf8(Each.Function)},
                        {"check", Each.Check},
                        {"fingerprint", Each.Fingerprint}};
  };
  writeIndented(json::Object{{"version", FormatVersion},
                             {"findings", arrayOf(All, FindingOf)}},
                Out);
}

Error updateBaseline(const Report &R, const std::string &Path) {
  // A file that is there has been found to be a baseline, or empty.
  std::vector<KnownFinding> Old;
  if (isReplaced(Path))
    consumeError(readBaseline(Path).moveInto(Old));
  std::string Text;
  raw_string_ostream Out(Text);
  writeBaseline(R, Old, Out);
  return writeOutput(Path, Text);
}

Expected<std::vector<KnownFinding>> readBaseline(StringRef Path) {
  const auto Buffer = MemoryBuffer::getFile(Path);
  auto Known = Buffer ? parseBaseline((*Buffer)->getBuffer())
                      : errorCodeToError(Buffer.getError());
  if (Known)
    return Known;
  return createStringError("cannot read the baseline '" + Path +
                           "': " + toString(Known.takeError()));
}

} // namespace simdtidy
