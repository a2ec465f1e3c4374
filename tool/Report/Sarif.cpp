// Clang's SARIF writer needs a live source manager, and writes no fixes.
#include "Report/Formats.h"
#include "Report/Json.h"
#include "Report/LineHashes.h"
#include "Version.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using json::Array, json::Object;

namespace simdtidy {
namespace {

std::string uriOf(StringRef Path) {
  std::string Uri;
  for (const char C : Path)
    Uri += isAlnum(C) || StringRef("/-._~").contains(C)
               ? std::string(1, C)
               : "%" + toHex(StringRef(&C, 1));
  return Uri;
}

Object artifactOf(StringRef ProjectPath) {
  return Object{{"uri", uriOf(ProjectPath)}, {"uriBaseId", "%SRCROOT%"}};
}

Object textOf(StringRef Text) { return Object{{"text", asUtf8(Text)}}; }

/// In a message, brackets would make a link and braces a placeholder.
Object messageOf(StringRef Text) {
  std::string Escaped;
  for (const char C : Text) {
    if (is_contained({'[', ']', '\\'}, C))
      Escaped += '\\';
    else if (C == '{' || C == '}')
      Escaped += C;
    Escaped += C;
  }
  return textOf(Escaped);
}

Object regionOf(const SourceText &Text, FileRange Range) {
  const auto Column = [&](unsigned Offset) {
    return 1 + count_if(asUtf8(Text.leadOf(Offset)),
                        [](unsigned char C) { return (C & 0xc0) != 0x80; });
  };
  return Object{{"startLine", Text.lineOf(Range.Offset)},
                {"startColumn", Column(Range.Offset)},
                {"endLine", Text.lineOf(endOf(Range))},
                {"endColumn", Column(endOf(Range))},
                {"byteOffset", Range.Offset},
                {"byteLength", Range.Length}};
}

Object locationOf(const Entry &E, FileRange Range) {
  return Object{{"physicalLocation",
                 Object{{"artifactLocation", artifactOf(E.ProjectPath)},
                        {"region", regionOf(*E.Text, Range)}}}};
}

Object fixOf(const Entry &E) {
  const auto ReplacementOf = [&](const TextEdit &Edit) {
    return Object{{"deletedRegion", regionOf(*E.Text, Edit.Range)},
                  {"insertedContent", textOf(Edit.Text)}};
  };
  Object Change{{"artifactLocation", artifactOf(E.ProjectPath)},
                {"replacements", arrayOf(E.Found.Edits, ReplacementOf)}};
  return Object{{"description", messageOf("Use " + E.Found.Replacement)},
                {"artifactChanges", Array{std::move(Change)}}};
}

Object resultOf(const Entry &E, const std::string &LineHash) {
  Array Notes;
  for (const Note &Remark : E.Found.Notes) {
    Object Location = locationOf(E, {Remark.Offset, 0});
    Location["id"] = Notes.size();
    Location["message"] = messageOf(Remark.Message);
    Notes.push_back(std::move(Location));
  }
  Object Result{
      {"ruleId", nameOf(E.Found.Check)},
      {"ruleIndex", static_cast<unsigned>(E.Found.Check)},
      {"level", "warning"},
      {"message",
       messageOf(E.Found.Replacement.empty()
                     ? E.Found.Message
                     : E.Found.Message + ": " + E.Found.Replacement)},
      {"locations", Array{locationOf(E, E.Found.Place)}},
      {"relatedLocations", std::move(Notes)},
      {"partialFingerprints", Object{{"simdTidy/v1", E.Fingerprint},
                                     {"primaryLocationLineHash", LineHash}}}};
  if (!E.editsAsUnicode().empty())
    Result["fixes"] = Array{fixOf(E)};
  return Result;
}

Object ruleOf(const CheckInfo &Check) {
  const auto [Promise, Tag] =
      Check.ReportsAdvice
          ? std::pair("The fix is proved to give the same bits, and is cheaper "
                      "on the priced CPUs.",
                      "performance")
      : Check.FindsBugs ? std::pair("A run of the function has shown it. There "
                                    "is no automatic fix.",
                                    "correctness")
      : Check.Kind == CheckKind::Verify
          ? std::pair("A run of both has shown the difference.", "correctness")
          : std::pair("The fix changes only the comment.", "maintainability");
  return Object{
      {"id", Check.Name},
      {"shortDescription", textOf(Check.Summary)},
      {"fullDescription", textOf((Check.Summary + ". " + Promise).str())},
      {"help", textOf(("Run: simd-tidy --explain " + Check.Name).str())},
      {"defaultConfiguration", Object{{"level", "warning"}}},
      {"properties", Object{{"tags", Array{Tag}}}}};
}

Object invocationOf(const Report &R) {
  const auto NotificationOf = [&](const auto &Failure) {
    Object Where{
        {"artifactLocation", artifactOf(relativePath(Failure.first, R.Root))}};
    return Object{
        {"level", "error"},
        {"message", messageOf(Failure.second.front())},
        {"locations", Array{Object{{"physicalLocation", std::move(Where)}}}}};
  };
  return Object{
      {"executionSuccessful", R.Scan.Failures.empty()},
      {"toolExecutionNotifications", arrayOf(R.Scan.Failures, NotificationOf)}};
}

} // namespace

void writeSarif(const Report &R, raw_ostream &Out) {
  Object Driver{{"name", "simd-tidy"},
                {"version", SIMD_TIDY_VERSION},
                {"rules", arrayOf(allChecks(), ruleOf)}};
  std::map<StringRef, std::vector<std::string>> LineHashes;
  const auto ResultOf = [&](const Entry &E) {
    std::vector<std::string> &OfFile = LineHashes[E.Path];
    if (OfFile.empty())
      OfFile = lineHashesOf(E.Text->bytes());
    return resultOf(E, OfFile[E.line() - 1]);
  };
  Object Run{{"tool", Object{{"driver", std::move(Driver)}}},
             {"columnKind", "unicodeCodePoints"},
             {"invocations", Array{invocationOf(R)}},
             {"results", arrayOf(R.Entries, ResultOf)}};
  writeIndented(
      Object{{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/"
                         "errata01/os/schemas/sarif-schema-2.1.0.json"},
             {"version", "2.1.0"},
             {"runs", Array{std::move(Run)}}},
      Out);
}

} // namespace simdtidy
