#include "Pairs/PairSpeed.h"
#include "Confirm/Compilations.h"
#include "Confirm/HotPart.h"
#include "Measure/Measure.h"
#include "Measure/ScratchFolder.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// The two programs take turns, so that a busy spell does not fall on one.
constexpr unsigned TimedRounds = 3;

struct SideBuild {
  CompiledUnit Unit;
  Drafts Files;
};

/// The side's file with the timing program at its end, which also makes the
/// compiler keep a static function.
Expected<SideBuild> prepare(const BuiltSide &Side, const std::string &Added,
                            const std::string &Program) {
  if (Side.Function.Unit->IsArm)
    return createStringError("the code is for Arm");
  const Job &Build = Side.Store.builtOf(*Side.Function.Unit).Build;
  CompilerCall Call = CompilerCall::of(Build);
  if (none_of(Call.Flags, [](const CompilerFlag &Each) {
        return Each.Option.starts_with("-O");
      }))
    Call.Flags.push_back({"-O2"});
  Expected<CompiledUnit> Unit = CompiledUnit::prepare(std::move(Call), Program);
  if (!Unit)
    return Unit.takeError();
  Drafts Files = Side.Store.Files.drafts();
  const auto OnDisk = MemoryBuffer::getFile(Build.File);
  const StringRef Text = Files.contains(Build.File)
                             ? Files[Build.File].Current->bytes()
                         : OnDisk ? (*OnDisk)->getBuffer()
                                  : "";
  Files[Build.File].Current = std::make_shared<const SourceText>(
      "#define main replay_other_main\n" + Text.ltrim("\xEF\xBB\xBF").str() +
      "\n" + Added);
  return SideBuild{std::move(*Unit), std::move(Files)};
}

Expected<MachineFunction> machineCodeOf(const BuiltSide &Side,
                                        const std::string &Added,
                                        const std::string &Program,
                                        const std::optional<Cache> &Stored) {
  Expected<SideBuild> Built = prepare(Side, Added, Program);
  Expected<ObjectListing> Code =
      Built ? Built->Unit.compile(Built->Files, Stored) : Built.takeError();
  if (!Code)
    return Code.takeError();
  if (!Code->contains(Side.Function.Name))
    return createStringError("no code was emitted for " +
                             Side.Function.SourceName);
  return Code->at(Side.Function.Name);
}

Error timeWith(const std::array<BuiltSide, 2> &Sides,
               const PairVerdict &Verdict, PairTiming &Into) {
  auto Scratch = ScratchFolder::create();
  if (!Scratch)
    return Scratch.takeError();
  const auto ProgramOf = [&](size_t Index) {
    return (*Scratch)->path(Index ? "function" : "reference");
  };
  for (const auto [Index, Side] : enumerate(Sides)) {
    Expected<SideBuild> Built =
        prepare(Side, Verdict.Timings[Index], Into.Compiler);
    Expected<std::string> Object =
        Built ? Built->Unit.objectFile(Built->Files) : Built.takeError();
    if (Error Bad =
            Object ? (*Scratch)->write("unit.o", *Object) : Object.takeError())
      return Bad;
    std::vector<std::string> Link = {
        Into.Compiler, "-no-pie",        (*Scratch)->path("unit.o"),
        "-o",          ProgramOf(Index), "-lm"};
    if (Side.Function.Unit->IsCxx)
      Link.emplace_back("-lstdc++");
    if (Error Bad = (*Scratch)->run(Link).takeError())
      return Bad;
  }
  Into.Nanoseconds = {HUGE_VAL, HUGE_VAL};
  for (unsigned Run = 0; Run < 2 * TimedRounds; ++Run) {
    Expected<std::string> Said = (*Scratch)->run({ProgramOf(Run % 2)});
    double Taken = 0;
    if (!Said || StringRef(*Said).trim().getAsDouble(Taken)) {
      consumeError(Said.takeError());
      return createStringError("it does not run on this machine");
    }
    Into.Nanoseconds[Run % 2] = std::min(Into.Nanoseconds[Run % 2], Taken);
  }
  return Error::success();
}

} // namespace

Expected<std::vector<Confirmation>>
pricePair(const std::array<BuiltSide, 2> &Sides, const PairVerdict &Verdict,
          std::vector<std::string> Compilers, const Options &Settings,
          const std::optional<Cache> &Stored) {
  const CompilerCall Own =
      CompilerCall::of(Sides[1].Store.builtOf(*Sides[1].Function.Unit).Build);
  const std::string From =
      Compilers.empty() ? Own.Directory : canonicalPath(".");
  if (Compilers.empty())
    Compilers = {Own.Compiler};
  SmallVector<const Cpu *> Cpus;
  for (const std::string &Name :
       Settings.Cpus.empty() ? std::vector<std::string>{"skylake", "znver3"}
                             : Settings.Cpus)
    Cpus.push_back(&Cpu::named(Name));
  std::vector<Confirmation> All;
  for (const std::string &Name : Compilers) {
    Expected<std::string> Program = findCompiler(Name, From);
    if (!Program)
      return Program.takeError();
    Expected<MachineFunction> Before =
        machineCodeOf(Sides[0], Verdict.Timings[0], *Program, Stored);
    Expected<MachineFunction> After =
        Before ? machineCodeOf(Sides[1], Verdict.Timings[1], *Program, Stored)
               : Before.takeError();
    All.push_back(After ? compareFunctions(*Before, *After, Cpus)
                        : Confirmation{.Reason = toString(After.takeError())});
    All.back().Compiler = Name;
  }
  return All;
}

std::vector<PairTiming> timePair(const std::array<BuiltSide, 2> &Sides,
                                 const PairVerdict &Verdict) {
  std::vector<PairTiming> All;
  for (const std::string &Compiler : Bench::ofHost().Compilers)
    if (Error Bad =
            timeWith(Sides, Verdict, All.emplace_back(PairTiming{Compiler})))
      All.back().Failure =
          StringRef(toString(std::move(Bad))).split('\n').first;
  if (All.empty())
    All.push_back(
        {.Compiler = "gcc", .Failure = "neither GCC nor Clang is in PATH"});
  return All;
}

} // namespace simdtidy::exact
