#include "Config/ConfigFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"
#include <yaml-cpp/yaml.h>

using namespace llvm;

namespace simdtidy {
namespace {

constexpr uint64_t MostBytes = 1 << 20;

// Mistakes are thrown as yaml-cpp's own are, and caught in readConfigFile.
[[noreturn]] void refuse(const YAML::Node &At, const std::string &Message) {
  throw YAML::Exception(At.Mark(), Message);
}

template <typename T> T orRefuse(const YAML::Node &At, Expected<T> Value) {
  if (!Value)
    refuse(At, toString(Value.takeError()));
  return std::move(*Value);
}

/// A tab or a no-break space looks right, and gives an error that does not name
/// it. That comes on its line, or soon after.
std::optional<std::pair<YAML::Mark, StringRef>>
findBadBlank(StringRef Text, const YAML::Mark &Noticed) {
  YAML::Mark At;
  for (const StringRef Whole : split(Text, '\n')) {
    const StringRef Line = Whole.split('#').first.rtrim();
    const size_t Tab = Line.take_while(isSpace).find('\t');
    const size_t Found = std::min(Tab, Line.find("\xC2\xA0"));
    if (Found != StringRef::npos && std::abs(At.line - Noticed.line) <= 1) {
      At.column = static_cast<int>(Found);
      return {
          {At,
           Found == Tab
               ? "this line is indented with a tab, and YAML allows only spaces"
               : "this is a no-break space (U+00A0); write a plain space"}};
    }
    ++At.line;
  }
  return std::nullopt;
}

/// A single value stands for a list of one.
std::vector<YAML::Node> itemsOf(const YAML::Node &List) {
  if (List.IsNull())
    return {};
  if (!List.IsSequence())
    return {List};
  return {List.begin(), List.end()};
}

const std::string &textOf(const YAML::Node &Value) {
  if (!Value.IsScalar())
    refuse(Value, "expected a value or a list of values");
  return Value.Scalar();
}

using KeyAndValue = std::pair<YAML::Node, YAML::Node>;

std::vector<KeyAndValue> entriesOf(const YAML::Node &Map) {
  if (!Map.IsMap() && !Map.IsNull())
    refuse(Map, "expected lines of the form 'key: value'");
  std::vector<KeyAndValue> Entries;
  std::set<std::string> Seen;
  for (const auto &Item : Map) {
    if (!Seen.insert(textOf(Item.first)).second)
      refuse(Item.first, "'" + Item.first.Scalar() + "' is given twice");
    Entries.emplace_back(Item.first, Item.second);
  }
  return Entries;
}

Setting readSetting(const YAML::Node &Key, const YAML::Node &Value) {
  std::vector<std::string> All;
  for (const YAML::Node &Item : itemsOf(Value)) {
    const std::vector<std::string> Own = splitValues(textOf(Item));
    // Each item is tried alone, so that a mistake is reported on its line.
    orRefuse(Item, parseSetting(Key.Scalar(), Own));
    append_range(All, Own);
  }
  // Only "[]" asks for no checks. A key left empty changes nothing.
  if (All.empty() && !Value.IsSequence() && Key.Scalar() == "checks")
    return [](Options &) {};
  return orRefuse(Key, parseSetting(Key.Scalar(), All));
}

std::vector<PathPattern> readPatterns(const YAML::Node &List) {
  std::vector<PathPattern> Patterns;
  for (const YAML::Node &Item : itemsOf(List))
    Patterns.push_back(orRefuse(Item, PathPattern::create(textOf(Item))));
  return Patterns;
}

class ConfigReader {
public:
  explicit ConfigReader(StringRef Folder) : Folder(Folder) {}
  std::vector<ConfigSection> read(const YAML::Node &Document) const;

private:
  std::vector<std::string> readFlags(const YAML::Node &List) const;
  Setting readEntry(const KeyAndValue &Item,
                    ArrayRef<StringRef> OtherKeys) const;
  ConfigSection readOverride(const YAML::Node &Map) const;

  StringRef Folder;
};

/// Folders to search are relative to the file, wherever the compiler runs.
std::vector<std::string> ConfigReader::readFlags(const YAML::Node &List) const {
  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  SmallVector<const char *> Items;
  for (const YAML::Node &Item : itemsOf(List))
    if (List.IsSequence())
      Items.push_back(textOf(Item).c_str());
    else
      cl::TokenizeGNUCommandLine(textOf(Item), Saver, Items);

  const auto Absolute = [&](StringRef Path) {
    SmallString<256> Result(Path);
    sys::path::make_absolute(Folder, Result);
    return std::string(Result);
  };
  std::vector<std::string> Flags;
  for (StringRef Item : Items)
    if (!Flags.empty() &&
        (is_contained({"-I", "-isystem", "-iquote"}, Flags.back()) ||
         (Flags.back() == "-include" && sys::fs::exists(Absolute(Item)))))
      Flags.push_back(Absolute(Item));
    else if (Item != "-I" && Item.consume_front("-I"))
      Flags.push_back("-I" + Absolute(Item));
    else
      Flags.push_back(Item.str());
  return Flags;
}

Setting ConfigReader::readEntry(const KeyAndValue &Item,
                                ArrayRef<StringRef> OtherKeys) const {
  const auto &[Key, Value] = Item;
  if (Key.Scalar() == "flags")
    return [Flags = readFlags(Value)](Options &O) { O.Flags = Flags; };
  if (Key.Scalar() == "profile") {
    SmallString<256> Path(Value.IsNull() ? "" : textOf(Value));
    if (!Path.empty())
      sys::path::make_absolute(Folder, Path);
    return orRefuse(Value, profileSetting(std::string(Path)));
  }
  if (Key.Scalar() == "variants") {
    Variants All;
    for (const auto &[Name, Flags] : entriesOf(Value))
      All[Name.Scalar()] = readFlags(Flags);
    return [All](Options &O) { O.FlagVariants = All; };
  }
  std::vector<StringRef> Keys = settingKeys();
  if (is_contained(Keys, Key.Scalar()))
    return readSetting(Key, Value);
  append_values(Keys, "profile", "flags", "variants");
  append_range(Keys, OtherKeys);
  refuse(Key, toString(unknownChoice("key", Key.Scalar(), Keys)));
}

ConfigSection ConfigReader::readOverride(const YAML::Node &Map) const {
  ConfigSection Section;
  for (const KeyAndValue &Item : entriesOf(Map))
    if (Item.first.Scalar() == "paths")
      Section.Paths = readPatterns(Item.second);
    else
      Section.Settings.push_back(readEntry(Item, {"paths"}));
  if (Section.Paths.empty())
    refuse(Map, "an override needs 'paths'");
  return Section;
}

std::vector<ConfigSection>
ConfigReader::read(const YAML::Node &Document) const {
  std::vector<ConfigSection> Sections(1);
  for (const KeyAndValue &Item : entriesOf(Document)) {
    const auto &[Key, Value] = Item;
    if (Key.Scalar() == "overrides") {
      for (const YAML::Node &Override : itemsOf(Value))
        Sections.push_back(readOverride(Override));
    } else if (Key.Scalar() != "exclude") {
      Sections[0].Settings.push_back(readEntry(Item, {"exclude", "overrides"}));
    } else if (auto Paths = readPatterns(Value); !Paths.empty()) {
      Sections.push_back(
          {std::move(Paths), {[](Options &O) { O.Excluded = true; }}});
    }
  }
  return Sections;
}

} // namespace

Expected<std::vector<ConfigSection>> readConfigFile(StringRef Path) {
  const auto Mistake = [&](const YAML::Mark &At, StringRef Message) {
    return createStringError(formatv("{0}:{1}:{2}: {3}", Path,
                                     std::max(At.line, 0) + 1,
                                     std::max(At.column, 0) + 1, Message));
  };
  if (uint64_t Size = 0; !sys::fs::file_size(Path, Size) && Size > MostBytes)
    return Mistake({}, "the file is larger than the limit of 1 MB");
  const auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return Mistake({}, Buffer.getError().message());
  try {
    return ConfigReader(sys::path::parent_path(Path))
        .read(YAML::Load((*Buffer)->getBuffer().str()));
  } catch (const YAML::Exception &Thrown) {
    if (const auto Blank = findBadBlank((*Buffer)->getBuffer(), Thrown.mark))
      return Mistake(Blank->first, Blank->second);
    return Mistake(Thrown.mark, Thrown.msg);
  }
}

} // namespace simdtidy
