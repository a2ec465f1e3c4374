#include "Config/Setting.h"
#include "Catalog/Names.h"
#include "Cost/Cpu.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/GlobPattern.h"
#include <cmath>
#include <yaml-cpp/yaml.h>

using namespace llvm;

namespace simdtidy {
namespace {

using Values = ArrayRef<std::string>;
template <typename T> using Choices = std::vector<std::pair<StringRef, T>>;

Choices<std::optional<ExtensionSet>> isaChoices() {
  Choices<std::optional<ExtensionSet>> All = {{"auto", std::nullopt}};
  for (const IsaLevel &Level : isaLevels())
    All.emplace_back(Level.Name, Level.Extensions);
  return All;
}

Choices<Compiler> compilerChoices() {
  return {{"any", Compiler::Any},
          {"clang", Compiler::Clang},
          {"gcc", Compiler::Gcc}};
}

Choices<std::optional<bool>> neonChoices() {
  return {{"auto", std::nullopt}, {"true", true}, {"false", false}};
}

Choices<bool> switchChoices() { return {{"true", true}, {"false", false}}; }

Choices<Effort> effortChoices() {
  return {{"default", Effort::Default}, {"high", Effort::High}};
}

template <auto Member, auto AllChoices>
Expected<Setting> parseChoice(StringRef Key, Values Given) {
  const auto All = AllChoices();
  for (const auto &Choice : All)
    if (Given.size() == 1 && Choice.first.equals_insensitive(Given[0]))
      return [Value = Choice.second](Options &O) { O.*Member = Value; };
  return unknownChoice(Key, join(Given, ","), to_vector(make_first_range(All)));
}

template <typename T>
std::string nameIn(const Choices<T> &All, const T &Value) {
  return find_if(All,
                 [&](const auto &Choice) { return Choice.second == Value; })
      ->first.str();
}

Expected<std::vector<CheckKind>> checksMatching(StringRef Glob) {
  Expected<GlobPattern> Pattern = GlobPattern::create(Glob);
  std::vector<StringRef> Names;
  std::vector<CheckKind> Matches;
  for (const CheckInfo &Check : allChecks()) {
    Names.push_back(Check.Name);
    if (Pattern && Pattern->match(Check.Name))
      Matches.push_back(Check.Kind);
  }
  consumeError(Pattern.takeError());
  if (Matches.empty())
    return unknownChoice("check", Glob, Names);
  return Matches;
}

/// A list that starts by naming a check starts from none.
Expected<Setting> parseChecks(StringRef /*Key*/, Values Given) {
  std::map<CheckKind, bool> Enabled;
  if (Given.empty() || !Given[0].starts_with('-'))
    for (const CheckInfo &Check : allChecks())
      Enabled[Check.Kind] = false;
  for (StringRef Glob : Given) {
    const bool Enables = !Glob.consume_front("-");
    Expected<std::vector<CheckKind>> Matches = checksMatching(Glob);
    if (!Matches)
      return Matches.takeError();
    for (const CheckKind Kind : *Matches)
      if (!Enables || Glob == nameOf(Kind) || !optInChecks().contains(Kind))
        Enabled[Kind] = Enables;
  }
  return [Enabled](Options &O) {
    for (const auto [Kind, IsOn] : Enabled)
      if (IsOn)
        O.DisabledChecks.erase(Kind);
      else
        O.DisabledChecks.insert(Kind);
  };
}

Expected<Setting> parseCpus(StringRef /*Key*/, Values Given) {
  std::vector<std::string> Cpus;
  for (const std::string &Cpu : Given) {
    if (!isPricedCpu(Cpu))
      return unknownChoice("CPU", Cpu, to_vector_of<StringRef>(pricedCpus()));
    if (!is_contained(Cpus, Cpu))
      Cpus.push_back(Cpu);
  }
  return [Cpus](Options &O) { O.Cpus = Cpus; };
}

Expected<Setting> parseAvoid(StringRef /*Key*/, Values Given) {
  std::set<std::string> Names;
  for (StringRef Name : Given) {
    Name = withoutSimdePrefix(Name);
    if (!findIntrinsic(Name))
      return unknownChoice(
          "intrinsic", Name,
          to_vector(map_range(catalog(), [](const Intrinsic &Row) {
            return StringRef(Row.Name);
          })));
    Names.insert(Name.str());
  }
  return [Names](Options &O) { O.Avoid = Names; };
}

Expected<Setting> parseMinGain(StringRef Key, Values Given) {
  const std::string Text = join(Given, ",");
  if (Text == "auto")
    return [](Options &O) { O.MinGain.reset(); };
  double Least = 0;
  if (StringRef(Text).getAsDouble(Least) || !std::isfinite(Least) || Least < 0)
    return createStringError(formatv(
        "{0} must be auto or a number from 0 up, not '{1}'", Key, Text));
  return [Least](Options &O) { O.MinGain = Least; };
}

using Parser = Expected<Setting> (*)(StringRef, Values);
constexpr std::pair<StringRef, Parser> Parsers[] = {
    {"checks", parseChecks},
    {"cpus", parseCpus},
    {"isa", parseChoice<&Options::Isa, isaChoices>},
    {"compiler", parseChoice<&Options::ForCompiler, compilerChoices>},
    {"neon", parseChoice<&Options::Neon, neonChoices>},
    {"effort", parseChoice<&Options::SearchEffort, effortChoices>},
    {"avoid", parseAvoid},
    {"min-gain", parseMinGain},
    {"lane-hints", parseChoice<&Options::LaneHints, switchChoices>},
};

} // namespace

Expected<Setting> profileSetting(const std::string &Path) {
  std::shared_ptr<const Profile> Counts;
  if (Error Bad = Path.empty() ? Error::success()
                               : Profile::load(Path).moveInto(Counts))
    return createStringError("profile: " + toString(std::move(Bad)));
  return [Counts](Options &O) { O.Counts = Counts; };
}

std::vector<StringRef> settingKeys() {
  const auto Keys = make_first_range(Parsers);
  return {Keys.begin(), Keys.end()};
}

std::vector<std::string> splitValues(StringRef List) {
  SmallVector<StringRef> Items;
  SplitString(List, Items, ", \n");
  return {Items.begin(), Items.end()};
}

Expected<Setting> parseSetting(StringRef Key, ArrayRef<std::string> Values) {
  return find_if(Parsers, [&](const auto &Entry) { return Entry.first == Key; })
      ->second(Key, Values);
}

Error unknownChoice(StringRef What, StringRef Given,
                    ArrayRef<StringRef> Choices) {
  constexpr unsigned MostTypos = 2, MostListed = 100;
  const auto Distance = [&](StringRef Choice) {
    return Choice.edit_distance_insensitive(Given, true, MostTypos);
  };
  std::string Message = formatv("unknown {0} '{1}'", What, Given);
  const StringRef Nearest = *std::ranges::min_element(Choices, {}, Distance);
  if (Distance(Nearest) <= MostTypos)
    Message += formatv(" (did you mean '{0}'?)", Nearest);
  Message += "; the choices are " +
             (Choices.size() <= MostListed
                  ? join(Choices, ", ")
                  : formatv("{0} names such as {1}", Choices.size(), Nearest));
  return createStringError(Message);
}

std::string toYaml(StringRef Key, ArrayRef<std::string> Values) {
  YAML::Emitter Out;
  Out << YAML::BeginMap << YAML::Key << Key.str() << YAML::Value << YAML::Flow
      << Values.vec() << YAML::EndMap;
  return Out.c_str();
}

std::string toYaml(const Options &Settings) {
  std::vector<std::string> Checks;
  for (const CheckInfo &Check : allChecks())
    if (Settings.enables(Check.Kind))
      Checks.push_back(Check.Name.str());
  std::vector<std::string> Lines = {
      toYaml("checks", Checks),
      toYaml("cpus", Settings.Cpus),
      "isa: " + nameIn(isaChoices(), Settings.Isa),
      "compiler: " + nameIn(compilerChoices(), Settings.ForCompiler),
      "neon: " + nameIn(neonChoices(), Settings.Neon),
      "effort: " + nameIn(effortChoices(), Settings.SearchEffort),
      toYaml("avoid", to_vector(Settings.Avoid)),
      "min-gain: " + (Settings.MinGain
                          ? YAML::Dump(YAML::Node(*Settings.MinGain))
                          : "auto"),
      "profile: " +
          YAML::Dump(YAML::Node(Settings.Counts ? Settings.Counts->Path : "")),
      "lane-hints: " + nameIn(switchChoices(), Settings.LaneHints),
      Settings.Excluded ? "exclude: ['*']" : "exclude: []",
      toYaml("flags", Settings.Flags),
      Settings.FlagVariants.empty() ? "variants: {}" : "variants:"};
  for (const auto &[Name, Flags] : Settings.FlagVariants)
    Lines.push_back("  " + toYaml(Name, Flags));
  return join(Lines, "\n") + "\n";
}

} // namespace simdtidy
