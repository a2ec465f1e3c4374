#include "Verify/Replay.h"
#include "Verify/Wordings.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

constexpr StringLiteral Runtime =
#include "ReplayRuntimeText.inc"
    ;
constexpr int64_t PageSize = 4096;
/// Where the result is kept.
constexpr uint32_t ResultArea = 1;

/// Count values of one size, one after another.
struct ValueRun {
  Label At;
  int64_t Count;
  unsigned Size;
  uint64_t Value;
};

struct ValueRuns : std::vector<ValueRun> {
  void add(Label At, unsigned Size, uint64_t Value, int64_t Count = 1) {
    if (!empty() && back().Size == Size && back().Value == Value &&
        back().At + (back().Count * Size) == At)
      back().Count += Count;
    else
      push_back({At, Count, Size, Value});
  }
};

std::string quoted(StringRef Text) {
  std::string Result = "\"";
  for (const unsigned char C : Text)
    Result += isPrint(C) && !StringRef("\"\\?").contains(C)
                  ? std::string(1, C)
                  : formatv("\\{0}{1}{2}", C / 64, C / 8 % 8, C % 8).str();
  return Result + "\"";
}

class ReplayWriter {
public:
  ReplayWriter(Pairing &Pair, const InputShape &Shape, const InputData &Data)
      : Pair(Pair), Run(Pair, Pair.Given, Shape, Data) {
    Run.run(StepsOfARun * Pair.Effort);
  }

  /// The files that the sides need, less one that the text is added to.
  void include(ArrayRef<const PairSide *> Sides, const CodeUnit *Except);
  void writeMemory(std::optional<Label> Edge, bool AllowsAll);
  std::string callOf(const PairSide &Side) const;
  void writeExpected();

  std::string Text;

private:
  void findPages(std::optional<Label> Edge, bool AllowsAll);
  void writeTable(StringRef Name, StringRef Comment, const ValueRuns &Runs);
  void forEachOutput(
      function_ref<void(Label, const CType &, ArrayRef<ByteRef>)> Visit);
  std::string addressText(uint64_t Address) const;
  std::string nameOf(const Global &Each) const {
    return Renamed.contains(&Each) ? Renamed.at(&Each) : Each.SourceName;
  }
  std::string objectOf(uint32_t Area) const {
    return formatv("replay_object[{0}]", Objects.at(Area));
  }

  Pairing &Pair;
  PairRun Run;
  std::map<uint32_t, unsigned> Objects;
  std::map<const Global *, std::string> Renamed;
  ValueRuns Mappings, Pages;
  /// What sets up tables and function pointers.
  std::string SetUp;
};

void ReplayWriter::include(ArrayRef<const PairSide *> Sides,
                           const CodeUnit *Except) {
  SetVector<const CodeUnit *> Units;
  for (const PairSide *Side : Sides)
    for (const Global *Each : Side->Links.reached())
      Units.insert(Each->Unit);
  std::set<std::string> Names, Defined, Files;
  std::string Weak;
  for (const CodeUnit *Unit : Units) {
    if (!Files.insert(Unit->File).second)
      continue;
    std::string Before, After;
    for (const Global &Each : Unit->Globals) {
      if (Each.IsDefined)
        Defined.insert(Each.Name);
      // Two files may each have a function or a table of one name.
      if (Each.IsDefined && Each.Place && *Each.Place.File == Unit->File &&
          !Each.IsInFunction && !Names.insert(Each.SourceName).second &&
          all_of(Each.SourceName,
                 [](char C) { return isAlnum(C) || C == '_'; })) {
        Renamed[&Each] = formatv("{0}_{1}", Each.SourceName, Files.size());
        Before += "#define " + Each.SourceName + " " + Renamed[&Each] + "\n";
        After += "#undef " + Each.SourceName + "\n";
      }
    }
    if (Unit != Except)
      Text += join_items("", Before, "#include ",
                         StringRef(Unit->File).contains('"')
                             ? "<" + Unit->File + ">\n"
                             : "\"" + Unit->File + "\"\n",
                         After);
  }
  for (const CodeUnit *Unit : Units)
    for (const Global &Each : Unit->Globals)
      if (!Each.IsLocal && Defined.insert(Each.Name).second)
        Weak += "__asm__(\".weak " + Each.Name + "\");\n";
  Text +=
      "#undef main\n\n" + (Weak.empty() ? ""
                                        : "/* The rest of those files may name "
                                          "what is not needed here. */\n" +
                                              Weak + "\n");
  for (const PairSide *Side : Sides)
    for (const Global *Each : Side->Links.reached()) {
      const LinkedGlobal &Link = Side->Links[Each];
      if (Link.SetUp && Link.SetUp->Place &&
          !StringRef(SetUp).contains(nameOf(*Link.SetUp) + "()"))
        SetUp += "  " + nameOf(*Link.SetUp) + "();\n";
      for (const StoredPointer &Pointer : Link.Pointers)
        SetUp += formatv("  *(void **)((char *)&{0} + {1}) = (void *){2};\n",
                         nameOf(*Each), Pointer.Offset, nameOf(*Pointer.To));
    }
}

void ReplayWriter::findPages(std::optional<Label> Edge, bool AllowsAll) {
  std::map<uint32_t, std::set<int64_t>> Numbers;
  // The label of a byte that starts a page, in each area.
  const auto OriginOf = [&](uint32_t Area) {
    return Edge && areaOf(*Edge) == Area ? *Edge : Run.labelOf(addressOf(Area));
  };
  const auto Allow = [&](Label First, uint64_t Size) {
    const int64_t Offset = First - OriginOf(areaOf(First));
    for (int64_t Page = divideFloorSigned(Offset, PageSize);
         Page * PageSize < Offset + static_cast<int64_t>(Size); ++Page)
      Numbers[areaOf(First)].insert(Page);
  };
  Allow(addressOf(ResultArea), Run.Reference.Result.size() + 1);
  for (const auto &[Area, Region] : Pair.Model.Regions)
    Allow(addressOf(Area), Region.Is == InputRegion::Parameter ||
                                   Region.Type->Is == CType::Record
                               ? Region.Type->Size
                               : 0);
  for (const InputElement &Each : Run.touchedBy(Run.Reference))
    Allow(Each.At, Each.Size);
  for (const InputElement &Each : Run.touchedBy(Run.Other))
    if (AllowsAll || Run.isReadable(Run.addressOfLabel(Each.At)))
      Allow(Each.At, Each.Size);
  for (const uint64_t Address : Run.footprint())
    Allow(Run.labelOf(Address), 1);
  for (const auto &[First, End] : Run.Readable)
    if (Pair.Model.region(areaOf(First)) && End - First < (64 << 20))
      Allow(Run.labelOf(First), End - First);

  Objects[ResultArea] = 0;
  for (const uint32_t Area : make_first_range(Pair.Model.Regions))
    Objects.emplace(Area, Objects.size());
  for (const uint32_t Area : make_first_range(Objects)) {
    if (Area != ResultArea &&
        Pair.Model.Regions.at(Area).Is == InputRegion::Variable) {
      Pages.add(addressOf(Area), 1, 0, Pair.Model.Regions.at(Area).Type->Size);
      continue;
    }
    constexpr int64_t Margin = 256;
    const std::set<int64_t> &Own = Numbers[Area];
    const int64_t First = (Own.empty() ? 0 : *Own.begin()) - Margin,
                  End = (Own.empty() ? 0 : *Own.rbegin()) + Margin;
    Mappings.add(OriginOf(Area) + (First * PageSize), 1, 0,
                 (End - First) * PageSize);
    for (const int64_t Page : Own)
      Pages.add(OriginOf(Area) + (Page * PageSize), 1, 0, PageSize);
  }
}

void ReplayWriter::writeTable(StringRef Name, StringRef Comment,
                              const ValueRuns &Runs) {
  Text +=
      formatv("/* {0} */\nstatic const struct replay_run replay_{1}[] = {{\n",
              Comment, Name);
  for (const ValueRun &Each : Runs)
    Text += formatv("  {{{0}, {1}, {2}, {3}, {4:x}},\n",
                    Objects.at(areaOf(Each.At)), offsetOf(Each.At), Each.Count,
                    Each.Size, Each.Value);
  Text += "  {0, 0, 0, 0, 0}};\n";
}

std::string ReplayWriter::addressText(uint64_t Address) const {
  const uint32_t Area = areaOf(Address);
  if (Objects.contains(2 * Area) && Area != ResultArea)
    return formatv("(char *)((__UINTPTR_TYPE__){0} >> 1) + {1}",
                   objectOf(2 * Area), offsetOf(Run.labelOf(Address)));
  return Objects.contains(Area) ? formatv("{0} + {1}", objectOf(Area),
                                          offsetOf(Run.labelOf(Address)))
                                      .str()
                                : "0";
}

/// Each part of the reference's result, and each element that it writes.
void ReplayWriter::forEachOutput(
    function_ref<void(Label, const CType &, ArrayRef<ByteRef>)> Visit) {
  const ArrayRef<ByteRef> Result = Run.Reference.Result;
  for (uint64_t At = 0; At < Result.size();) {
    const ScalarPart Part =
        partAt(*Pair.Reference.Function.Takes->Result.Type, At);
    Visit(addressOf(ResultArea) + Part.Offset, *Part.Type,
          Part.IsPadding ? ArrayRef(UndefinedRef)
                         : Result.slice(Part.Offset, Part.Type->Size));
    At = Part.Offset + Part.Type->Size;
  }
  for (const InputElement &Each : Run.touchedBy(Run.Reference)) {
    ByteRefs Bytes;
    bool IsWritten = false;
    for (unsigned At = 0; At < Each.Size; ++At) {
      const MemoryCell &Cell =
          *Run.Reference.cellAt(Run.addressOfLabel(Each.At) + At);
      Bytes.push_back(Cell.Value);
      IsWritten |= Cell.Written != Never;
    }
    if (IsWritten)
      Visit(Each.At, *Each.Class->Type, Bytes);
  }
}

void ReplayWriter::writeMemory(std::optional<Label> Edge, bool AllowsAll) {
  findPages(Edge, AllowsAll);
  ValueRuns Input, Floats, Undefined;
  std::string Link = SetUp, Names = quoted("the result"), Variables;
  for (const auto &[Area, Region] : Pair.Model.Regions) {
    Names +=
        ", " + quoted(Region.Is == InputRegion::Pointee && !Region.IsReference
                          ? "*" + Region.Name
                          : Region.Name);
    if (Region.Is == InputRegion::Variable)
      Variables +=
          formatv("  {0} = (char *)&{1};\n", objectOf(Area), Region.Name);
  }
  for (const InputElement &Each : Run.elements()) {
    if (none_of(Pages, [&](const ValueRun &Some) {
          return Each.At - Some.At < static_cast<uint64_t>(Some.Count);
        }))
      continue;
    const uint64_t Value =
        wrapped(Run.valueOf(Each), 8 * Each.Size, false).value();
    if (Each.Class->Type->Is == CType::Pointer)
      Link +=
          formatv("  *(char **)({0} + {1}) = {2};\n", objectOf(areaOf(Each.At)),
                  offsetOf(Each.At), addressText(Value));
    else
      Input.add(Each.At, Each.Size, Value);
  }
  forEachOutput([&](Label At, const CType &Type, ArrayRef<ByteRef> Bytes) {
    if (is_contained(Bytes, UndefinedRef))
      Undefined.add(At, Bytes.size(), 0);
    else if (Type.Is == CType::Float)
      Floats.add(At, Type.Size,
                 FloatNumber::of(std::numeric_limits<double>::infinity(),
                                 8 * Type.Size)
                     .Bits.value());
  });
  for (const StringRef Header :
       {"signal", "stdio", "stdlib", "string", "sys/mman", "time", "unistd"})
    Text += formatv("#include <{0}.h>\n", Header);
  Text += formatv("\nstatic const char *const replay_names[] = {{{0}};\nstatic "
                  "char *replay_object[{1}];\n"
                  "struct replay_run {{\n  int object;\n  long offset, "
                  "count;\n  int size;\n  unsigned long long value;\n};\n\n",
                  Names, Objects.size());
  writeTable("input", "What the objects hold before a call.", Input);
  writeTable("mappings", "The addresses that are set aside for each.",
             Mappings);
  writeTable("pages", "Those that may be touched.", Pages);
  writeTable("floats",
             "The floats that are given out, each with the bits of infinity.",
             Floats);
  writeTable("undefined", "What the reference leaves undefined.", Undefined);
  Text +=
      "\nstatic void replay_link(void) {\n" + Link + "}\n\n" + Runtime.str();
  Text += "\nint main(void) {\n" + Variables +
          "  replay_map();\n  replay_start();\n";
}

std::string ReplayWriter::callOf(const PairSide &Side) const {
  const Prototype &Takes = *Side.Function.Takes;
  std::vector<std::string> Arguments;
  for (const auto [Index, Each] : enumerate(Takes.Parameters)) {
    const StringRef Stars = Each.IsReference ? "**" : "*";
    Arguments.push_back(formatv("{0}(__typeof__({1}) {0}){2}", Stars,
                                Each.Spelling,
                                objectOf(InputModel::areaOfParameter(Index))));
  }
  const std::string Call =
      (Takes.IsMethod ? "(" + Arguments.front() + ")->" : "") +
      nameOf(Side.Function) + "(\n        " +
      join(drop_begin(Arguments, Takes.IsMethod), ",\n        ") + ")";
  if (!Takes.Result.Type->Size)
    return "  " + Call + ";\n";
  return formatv("  {{\n    {0} result = {1}{2};\n    memcpy({3}, (const void "
                 "*)&result, sizeof result);\n  }\n",
                 Side.Function.Unit->IsCxx ? "const auto &" : "__auto_type",
                 Takes.Result.IsReference ? "&" : "", Call,
                 objectOf(ResultArea));
}

void ReplayWriter::writeExpected() {
  ValueRuns Expected;
  std::string Pointers;
  forEachOutput([&](Label At, const CType &Type, ArrayRef<ByteRef> Bytes) {
    uint64_t Value = 0;
    for (const ByteRef Each : reverse(Bytes))
      Value = (Value << 8) | (Each & 0xff);
    if (Type.Is == CType::Pointer)
      Pointers +=
          formatv("  *(char **)({0} + {1}) = {2};\n", objectOf(areaOf(At)),
                  offsetOf(At), addressText(Value));
    else
      Expected.add(At, Bytes.size(), Value);
  });
  writeTable(
      "expected",
      "What the reference gives, which cannot be built into this program.",
      Expected);
  Text += "  replay_fill(replay_expected);\n" + Pointers;
}

} // namespace

std::string writeReplay(Pairing &Pair, const InputShape &Shape,
                        const InputData &Data, std::optional<Label> Edge,
                        const PairOptions &How) {
  const CodeUnit &Second = *Pair.Other.Function.Unit;
  // Two files that build apart often clash in one, over a type or a header.
  const bool CallsReference =
      !How.ReferenceIsOld &&
      Pair.Reference.Function.Unit->File == Second.File &&
      (Pair.Reference.Function.Unit->IsArm == Second.IsArm ||
       !Pair.Reference.Links.hasVectors());
  ReplayWriter Writer(Pair, Shape, Data);
  Writer.Text = "#ifndef _GNU_SOURCE\n#define _GNU_SOURCE\n#endif\n#define "
                "main replay_other_main\n";
  // A C function that is only "inline" has no body unless it is optimised.
  if (!Second.IsCxx &&
      none_of(concat<const Global *const>(Pair.Other.Links.reached(),
                                          Pair.Reference.Links.reached()),
              std::mem_fn(&Global::IsShared)))
    Writer.Text += "/* An optimiser could narrow an access, or fold it into "
                   "one that need not be aligned. */\n"
                   "#pragma GCC optimize(\"O0\")\n#undef __OPTIMIZE__\n";
  const std::array Sides = {&Pair.Other, &Pair.Reference};
  Writer.include(ArrayRef(Sides).take_front(1 + CallsReference), nullptr);
  Writer.writeMemory(Edge, /*AllowsAll=*/false);
  if (CallsReference)
    Writer.Text += Writer.callOf(Pair.Reference);
  else
    Writer.writeExpected();
  return Writer.Text +
         "  unsigned char *wanted = replay_save();\n  replay_start();\n" +
         Writer.callOf(Pair.Other) +
         "  return replay_compare(wanted, replay_save());\n}\n";
}

std::string writeTiming(Pairing &Pair, const InputShape &Shape,
                        const InputData &Data, bool OfReference) {
  const PairSide &Side = OfReference ? Pair.Reference : Pair.Other;
  ReplayWriter Writer(Pair, Shape, Data);
  Writer.include(&Side, Side.Function.Unit);
  Writer.writeMemory(std::nullopt, /*AllowsAll=*/true);
  return "\n" + Writer.Text + R"(  double least = 1e300;
  for (long calls = 1, rounds = 0; rounds < 20;) {
    struct timespec from, to;
    replay_start();
    clock_gettime(CLOCK_MONOTONIC, &from);
    for (long call = 0; call < calls; ++call) {
)" + Writer.callOf(Side) +
         R"(      __asm__ volatile("" : : "r"(replay_object) : "memory");
    }
    clock_gettime(CLOCK_MONOTONIC, &to);
    const double taken = (to.tv_sec - from.tv_sec) * 1e9 + (to.tv_nsec - from.tv_nsec);
    if (taken < 2e5)
      calls *= 2;
    else if (++rounds && taken / calls < least)
      least = taken / calls;
  }
  printf("%f\n", least);
  return 0;
}
)";
}

} // namespace simdtidy::exact
