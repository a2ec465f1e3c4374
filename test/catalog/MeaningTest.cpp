// What the catalog says that each row does, against what the intrinsic does.
#include "Cases.h"
#include "Measure/CWriter.h"
#include "Measure/Host.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/Regex.h"
#include "llvm/TargetParser/Host.h"

#include "llvm/ADT/Sequence.h"
#include <array>
#include <gtest/gtest.h>
#include <set>

using namespace llvm;

namespace simdtidy::test {
namespace {

constexpr unsigned DataSeeds = 40;

struct alignas(64) Buffer {
  std::array<uint8_t, 64> Data{};
};
/// Takes a buffer for the result, then one for each input.
using Compiled = void(Buffer *);

bool holds(const Case &C, Compiled &Function) {
  const std::vector<NodeId> Inputs = CWriter(C.G).inputs();
  return all_of(seq(DataSeeds), [&](unsigned Seed) {
    Sample Values(C.G.terms(), Seed);
    std::vector<Buffer> Buffers(1 + Inputs.size());
    for (const auto [Index, Id] : enumerate(Inputs))
      for (const auto [At, B] : enumerate(C.G[Id].Value))
        Buffers[Index + 1].Data[At] = Values.valueOf(B);
    // A store must leave the bytes after its own as they were: zero.
    Function(Buffers.data());
    const Buffer &Actual = Buffers[C.Row->isStore() ? 1 : 0];
    Bytes Value = C.G[C.G.results()[0].Id].Value;
    Value.resize(Actual.Data.size(), 0);
    return agrees(
        *C.Row, Value, [&](Byte B) { return Values.valueOf(B); }, Actual.Data);
  });
}

/// Builds a shared library, and checks each case that it defines. Gives the
/// names of the rows that it lacks.
std::set<std::string> check(ArrayRef<Case> Cases,
                            std::vector<std::string> Command,
                            StringRef FileName, StringRef Text) {
  const auto Scratch = cantFail(ScratchFolder::create());
  append_range(Command, ArrayRef<std::string>{"-w", "-shared", "-fPIC",
                                              "-fno-strict-aliasing", "-o",
                                              Scratch->path("cases.so")});
  compile(*Scratch, Command, FileName, Text);
  auto Library = sys::DynamicLibrary::getPermanentLibrary(
      Scratch->path("cases.so").c_str());
  EXPECT_TRUE(Library.isValid());
  std::set<std::string> Missing;
  std::set<std::string> Wrong;
  for (const Case &C : Cases) {
    void *Function = Library.getAddressOfSymbol(C.Name.c_str());
    if (!Function)
      Missing.insert(C.Row->Name);
    else if (!holds(C, *reinterpret_cast<Compiled *>(Function)))
      Wrong.insert(C.Row->Name);
  }
  EXPECT_EQ(join(Wrong, " "), "") << "with " << Command[0] << " " << Command[1];
  return Missing;
}

std::vector<std::string> withFlags(std::vector<std::string> Command,
                                   ExtensionSet Extensions,
                                   ArrayRef<Case> Cases = {}) {
  append_range(Command, flagsFor(Extensions));
  std::set<std::string> Features;
  for (const Case &C : Cases)
    if (!C.Row->Feature.empty())
      Features.insert("-m" + C.Row->Feature);
  append_range(Command, Features);
  return Command;
}

bool runsHere(const Intrinsic &Row) {
  static const StringMap<bool> Features = sys::getHostCPUFeatures();
  return hostExtensions().contains(Row.Needs) &&
         (Row.Feature.empty() || Features.lookup(Row.Feature));
}

/// Drops the target's features, and the functions that cannot do without them.
std::string portableIR(StringRef IR) {
  const StringRef Unavailable =
      hostExtensions().has(Extension::AVX2) ? "@llvm.x86.avx512" : "@llvm.x86.";
  std::string Text;
  for (const StringRef Part : split(IR, "\n\n"))
    if (!Part.contains(Unavailable) && !Part.contains("@llvm.x86.vgf2p8") &&
        !Part.contains("@llvm.x86.avx2.vpdp"))
      Text += Part.str() + "\n\n";
  for (size_t At = 0; (At = Text.find("\"target-", At)) != std::string::npos;)
    Text.insert(++At, "unused-");
  return Text;
}

bool gccLacks(const Intrinsic &Row) {
  static const Regex Names(
      "^_mm(256)?_and(not)?_epi(32|64)$|^_mm512_(mask_)?permutevar_epi32$");
  return Names.match(Row.Name);
}

// GCC keeps an intrinsic's instruction, so this asks the processor.
TEST(Meaning, RowsThatThisProcessorHas) {
  for (const bool WithClang : {false, true}) {
    const std::vector<Case> Cases = casesFor([&](const Intrinsic &Row) {
      return runsHere(Row) && gccLacks(Row) == WithClang;
    });
    const std::vector<std::string> Command = withFlags(
        {WithClang ? SIMD_TIDY_CLANG : "gcc", "-O1"}, hostExtensions(), Cases);
    EXPECT_TRUE(check(Cases, Command, "f.c",
                      "#include <immintrin.h>\n" + functionsFor(Cases))
                    .empty());
  }
}

TEST(Meaning, OtherRowsThroughPortableIR) {
  const std::vector<Case> Cases = casesFor(std::not_fn(runsHere));
  const std::string IR =
      compile(*cantFail(ScratchFolder::create()),
              withFlags({SIMD_TIDY_CLANG, "-O1", "-fno-strict-aliasing", "-S",
                         "-emit-llvm", "-o-"},
                        ExtensionSet::all(), Cases),
              "f.c", "#include <immintrin.h>\n" + functionsFor(Cases));
  std::set<std::string> Missing =
      check(Cases, withFlags({SIMD_TIDY_CLANG, "-O0"}, hostExtensions()),
            "f.ll", portableIR(IR));
  std::erase_if(Missing, [](const std::string &Name) {
    return !findIntrinsic(Name)->SimdeHeader.empty();
  });
  std::cout << Missing.size() << " of " << catalog().size()
            << " rows cannot be run here: " << join(Missing, " ") << "\n";
}

} // namespace
} // namespace simdtidy::test
