// What the catalog says that each row does, against what the intrinsic does.
#include "Graph/Meaning.h"
#include "Measure/CWriter.h"
#include "Measure/Host.h"
#include "Samples.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include "llvm/TargetParser/Host.h"

#include "llvm/ADT/Sequence.h"
#include <array>
#include <cmath>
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

struct Case {
  const Intrinsic *Row;
  Graph G;
  std::string Name;
};

/// More cases for a row whose controls can vary.
std::vector<Case> casesFor(function_ref<bool(const Intrinsic &)> Wanted) {
  Random Source(3);
  std::vector<Case> Cases;
  for (const Intrinsic &Row : make_filter_range(catalog(), Wanted)) {
    const bool Varies = any_of(seq(Row.Operands.size()), [&](unsigned Index) {
      return isControl(Row, Index) &&
             Row.Operands[Index].Kind != TypeKind::Mask;
    });
    const bool Masked = Row.Mask != Masking::None;
    for (unsigned Left = Varies && !Masked ? 8 : 1 + Masked; Left > 0; --Left)
      Cases.push_back({&Row, callOf(Row, Source), "f" + utostr(Cases.size())});
  }
  return Cases;
}

std::string sourceFor(ArrayRef<Case> Cases, bool Simde) {
  std::string Text = Simde ? "#include <simde/x86/avx512.h>\n"
                             "#include <simde/x86/fma.h>\n"
                             "#include <simde/x86/gfni.h>\n"
                           : "#include <immintrin.h>\n";
  for (const Case &C : Cases) {
    const CWriter Writer(C.G, Simde);
    Text += "void " + C.Name + "(char (*io)[64]) {\n";
    for (const auto [Index, Id] : enumerate(Writer.inputs()))
      Text +=
          formatv(C.G[Id].Ty.Kind == TypeKind::Pointer
                      ? "  {0}{1} = io[{2}];\n"
                      : "  {0} {1} = *({0} *)io[{2}];\n",
                  Writer.typeName(C.G[Id].Ty), Writer.valueOf(Id), Index + 1);
    Text += Writer.statements("  ");
    if (!C.Row->isStore())
      Text +=
          formatv("  *({0} *)io[0] = {1};\n", Writer.typeName(C.Row->Result),
                  Writer.valueOf(C.G.results()[0].Id));
    Text += "}\n";
  }
  return Text;
}

bool isNaN(ArrayRef<uint8_t> Lane) {
  const uint64_t Bits = toInteger(Bytes(Lane.begin(), Lane.end()));
  return Lane.size() == 4 ? std::isnan(std::bit_cast<float>(uint32_t(Bits)))
                          : std::isnan(std::bit_cast<double>(Bits));
}

/// Which NaN an operation gives is no part of its meaning.
bool agrees(const Intrinsic &Row, BytesRef Value, Sample &Values,
            const Buffer &Actual) {
  Buffer Wanted = Actual;
  for (const auto [Index, B] : enumerate(Value))
    if (B != UndefinedByte)
      Wanted.Data[Index] = Values.valueOf(B);
  const bool Rounds =
      is_contained({Family::AddSub, Family::FusedAddSub, Family::FloatDot},
                   Row.Meaning) ||
      (isFloat(Row.Op) && Row.Op != LaneOp::FCompare &&
       Row.Op < LaneOp::IntToFloat);
  const unsigned Size = Rounds ? Row.Element : 1;
  for (unsigned At = 0; At < Wanted.Data.size(); At += Size) {
    const auto A = ArrayRef(Wanted.Data).slice(At, Size);
    const auto B = ArrayRef(Actual.Data).slice(At, Size);
    if (A != B && !(Rounds && isNaN(A) && isNaN(B)))
      return false;
  }
  return true;
}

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
    return agrees(*C.Row, Value, Values, Actual);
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
    EXPECT_TRUE(check(Cases, Command, "f.c", sourceFor(Cases, false)).empty());
  }
}

TEST(Meaning, OtherRowsThroughPortableIR) {
  const std::vector<Case> Cases = casesFor(std::not_fn(runsHere));
  const std::string IR =
      compile(*cantFail(ScratchFolder::create()),
              withFlags({SIMD_TIDY_CLANG, "-O1", "-fno-strict-aliasing", "-S",
                         "-emit-llvm", "-o-"},
                        ExtensionSet::all(), Cases),
              "f.c", sourceFor(Cases, false));
  std::set<std::string> Missing =
      check(Cases, withFlags({SIMD_TIDY_CLANG, "-O0"}, hostExtensions()),
            "f.ll", portableIR(IR));
  std::erase_if(Missing, [](const std::string &Name) {
    return !findIntrinsic(Name)->SimdeHeader.empty();
  });
  std::cout << Missing.size() << " of " << catalog().size()
            << " rows cannot be run here: " << join(Missing, " ") << "\n";
}

TEST(Meaning, SimdeRows) {
  const std::vector<Case> Cases =
      casesFor([](const Intrinsic &Row) { return !Row.SimdeHeader.empty(); });
  const std::string Text = sourceFor(Cases, true);
  // Plain C, and what SIMDe builds from SSE2.
  EXPECT_TRUE(check(Cases, {SIMD_TIDY_CLANG, "-DSIMDE_NO_NATIVE", "-O0", "-lm"},
                    "f.c", Text)
                  .empty());
  EXPECT_TRUE(
      check(Cases, {"gcc", "-msse2", "-O0", "-lm"}, "f.c", Text).empty());
}

} // namespace
} // namespace simdtidy::test
