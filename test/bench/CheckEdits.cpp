// Gives edits of any origin the last check:  simd-tidy-check-edits FIXES.json
//
// The file lists fixes as a JSON report does, with "file" and "edits". The
// builds are those of the compile_commands.json in the current folder. It
// prints a verdict for each fix, on a line.
#include "Config/Lookup.h"
#include "Installation.h"
#include "LastCheck/LastCheck.h"
#include "Scan/Commands.h"
#include "Scan/Invocation.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace simdtidy;

static const ExitOnError Checked;

static std::string contentsOf(StringRef Path) {
  return Checked(errorOrToExpected(MemoryBuffer::getFile(Path)))
      ->getBuffer()
      .str();
}

int main(int /*Count*/, const char **Arguments) {
  std::vector<ProposedFix> Fixes;
  const json::Value Listed = Checked(json::parse(contentsOf(Arguments[1])));
  for (const json::Value &Each : *Listed.getAsArray()) {
    const std::string Path =
        canonicalPath(*Each.getAsObject()->getString("file"));
    ProposedFix &Fix = Fixes.emplace_back(
        Path, std::make_shared<SourceText>(contentsOf(Path)));
    for (const json::Value &Edit : *Each.getAsObject()->getArray("edits")) {
      const json::Object &Fields = *Edit.getAsObject();
      Fix.Edits.push_back(
          {{static_cast<unsigned>(*Fields.getInteger("offset")),
            static_cast<unsigned>(*Fields.getInteger("length"))},
           Fields.getString("text")->str()});
    }
  }

  Commands Flags({.Database = "."});
  Checked(Flags.jobsFor(Fixes.front().Path, {}));
  std::vector<CheckedBuild> Builds;
  std::set<std::string> Ignored;
  for (const std::string &File : Flags.listedFiles())
    for (const Job &Work : Checked(Flags.jobsFor(File, {})))
      Builds.push_back({Checked(invocationFor(Work.Attempts.front(),
                                              {resourceFolderOf(Arguments[0]),
                                               fallbackHeadersOf(Arguments[0])},
                                              std::nullopt, Ignored)),
                        Work.Attempts.front().Directory});
  for (const FixVerdict &Each : checkFixes(Fixes, Builds, Workspace()).Verdicts)
    outs() << Each.name() << ' ' << Each.Reason << '\n';
  return 0;
}
