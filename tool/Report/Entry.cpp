#include "Report/Entry.h"
#include "Scan/CallSites.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/JSON.h"
#include <filesystem>

using namespace llvm;

namespace simdtidy {
namespace {

/// What a finding is, apart from where it is and how it is laid out.
std::string identityOf(const Entry &E, CheckKind Check) {
  std::vector<std::string> Parts = {E.ProjectPath, nameOf(Check).str(),
                                    E.Found.Function};
  const FileRange Place = E.Found.Place;
  forEachToken(E.Text->bytes().substr(Place.Offset, Place.Length).str(),
               [&](StringRef Token) { Parts.push_back(Token.str()); });
  return join(Parts, "\n");
}

std::string fingerprintOf(const Entry &E, CheckKind Check) {
  return toHex(BLAKE3::hash<16>(arrayRefFromStringRef(identityOf(E, Check) +
                                                      "\n" + utostr(E.Copy))),
               /*LowerCase=*/true);
}

} // namespace

std::string Entry::group() const {
  return utohexstr(Found.Group >> 32, /*LowerCase=*/true, /*Width=*/8);
}

ArrayRef<TextEdit> Entry::editsAsUnicode() const {
  const auto IsUnicode = [](const TextEdit &Edit) {
    return json::isUTF8(Edit.Text);
  };
  if (!all_of(Found.Edits, IsUnicode))
    return {};
  return Found.Edits;
}

std::vector<std::string> Entry::fingerprints() const {
  std::vector<std::string> All;
  for (const CheckInfo &Check : allChecks())
    All.push_back(fingerprintOf(*this, Check.Kind));
  return All;
}

std::vector<Entry> entriesOf(const ScanResult &Result, StringRef Root) {
  std::vector<Entry> Entries;
  StringMap<unsigned> Copies;
  for (const FileFindings &File : Result.Files)
    for (const Finding &Found : File.Findings) {
      Entry &E = Entries.emplace_back(
          Entry{File.Path, relativePath(File.Path, Root), File.Text, Found});
      E.Copy = Copies[identityOf(E, Found.Check)]++;
      E.Fingerprint = fingerprintOf(E, Found.Check);
    }
  return Entries;
}

Drafts withFixes(Drafts All, ArrayRef<Entry> Entries) {
  while (!Entries.empty()) {
    const Entry &First = Entries.front();
    std::vector<TextEdit> Edits;
    for (; !Entries.empty() && Entries.front().Path == First.Path;
         Entries = Entries.drop_front())
      append_range(Edits, Entries.front().Found.Edits);
    addEdits(All[First.Path], First.Text, std::move(Edits));
  }
  return All;
}

std::string relativePath(StringRef Path, StringRef Folder) {
  return std::filesystem::path(Path.str()).lexically_relative(Folder.str());
}

std::string shownPath(StringRef Path) {
  static const std::string Here = canonicalPath(".");
  return isWithin(Path, Here) ? relativePath(Path, Here) : Path.str();
}

} // namespace simdtidy
