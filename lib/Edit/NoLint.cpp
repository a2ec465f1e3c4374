#include "Edit/NoLint.h"
#include "Config/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"

using namespace llvm;

namespace simdtidy::source {

static unsigned bitOf(CheckKind Check) {
  return 1U << static_cast<unsigned>(Check);
}

static unsigned checksNamedBy(StringRef Globs) {
  unsigned Checks = 0;
  for (const StringRef Glob : split(Globs, ',')) {
    Expected<GlobPattern> Pattern = GlobPattern::create(Glob);
    if (!Pattern) {
      consumeError(Pattern.takeError());
      continue;
    }
    for (const CheckInfo &Check : allChecks())
      if (Pattern->match(Check.Name))
        Checks |= bitOf(Check.Kind);
  }
  return Checks;
}

/// As clang-tidy does, this reads the text, whether it is a comment or not.
NoLint::NoLint(const FileText &File) {
  const StringRef Text = File.text();
  std::vector<std::pair<std::string, size_t>> Open;
  for (size_t At = Text.find("NOLINT"); At != StringRef::npos;
       At = Text.find("NOLINT", At + 1)) {
    const StringRef Lexeme = Text.substr(At).take_while(isAlpha);
    const StringRef Rest = Text.slice(At + Lexeme.size(), File.lineEnd(At));
    std::string Globs(Rest.starts_with("(") && Rest.contains(')')
                          ? Rest.slice(1, Rest.find(')'))
                          : "*");
    erase_if(Globs, isSpace);
    const unsigned Checks = checksNamedBy(Globs);
    const unsigned Next = File.nextLine(At);
    if (Lexeme == "NOLINT") {
      Regions.push_back({{File.lineStart(At), Next}, Checks});
    } else if (Lexeme == "NOLINTNEXTLINE") {
      Regions.push_back({{Next, File.nextLine(Next)}, Checks});
    } else if (Lexeme == "NOLINTBEGIN") {
      Open.emplace_back(Globs, Regions.size());
      Regions.push_back({{File.lineStart(At), ~0U}, Checks});
    } else if (Lexeme == "NOLINTEND") {
      const auto Begin = find_if(
          reverse(Open), [&](const auto &Each) { return Each.first == Globs; });
      if (Begin == Open.rend())
        continue;
      Regions[Begin->second].Lines.End = Next;
      Open.erase(std::prev(Begin.base()));
    }
  }
  erase_if(Regions, [](const DeclinedLines &R) { return R.Checks == 0; });
}

unsigned NoLint::checksAt(TextRange Range) const {
  unsigned Checks = 0;
  for (const DeclinedLines &R : Regions)
    if (R.Lines.Begin < std::max(Range.End, Range.Begin + 1) &&
        Range.Begin < R.Lines.End)
      Checks |= R.Checks;
  return Checks;
}

bool NoLint::declines(CheckKind Check, TextRange Range) const {
  return checksAt(Range) & bitOf(Check);
}

bool NoLint::isLeftOpen(TextRange Range) const {
  return any_of(Regions, [&](const DeclinedLines &R) {
    return R.Lines.End == ~0U && R.Lines.Begin < Range.End;
  });
}

bool NoLint::pins(TextRange Range) const {
  const unsigned Declined = checksAt(Range);
  return all_of(allChecks(), [&](const CheckInfo &Check) {
    return !Check.ReportsAdvice || (Declined & bitOf(Check.Kind));
  });
}

} // namespace simdtidy::source
