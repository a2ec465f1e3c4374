// Each row through the others who supply the intrinsics. One that they get
// wrong must say so in its "wrong" column, which keeps it out of their users'
// fixes.
#include "Cases.h"
#include "Measure/CWriter.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include <array>
#include <cmath>
#include <gtest/gtest.h>
#include <numeric>
#include <set>

using namespace llvm;

namespace simdtidy::test {

namespace {

constexpr unsigned Trials = 96;
/// _mm512_set_epi8 takes as many.
constexpr unsigned MostInputs = 64;
using Vector = std::array<uint8_t, 64>;
using Trial = std::array<Vector, MostInputs>;

template <typename Lane>
Vector edgeVector(ArrayRef<Lane> Edges, Random &Source) {
  std::array<Lane, sizeof(Vector) / sizeof(Lane)> Lanes;
  for (Lane &Each : Lanes)
    Each = Edges[Source() % Edges.size()];
  return std::bit_cast<Vector>(Lanes);
}

template <typename Float> Vector edgeFloats(Random &Source) {
  using Limits = std::numeric_limits<Float>;
  return edgeVector<Float>(
      {0, -0.0, 1, -1, 0.5, -1.5, 2.5, 3, Float(1) / 3, 0x1p31, -0x1p32, 0x1p63,
       Limits::max(), Limits::denorm_min(), Limits::infinity(),
       -Limits::infinity(), Limits::quiet_NaN(), -Limits::quiet_NaN()},
      Source);
}

template <typename Int> Vector edgeIntegers(Random &Source) {
  using Limits = std::numeric_limits<Int>;
  constexpr Int Bits = Limits::digits + 1;
  return edgeVector<Int>(
      {0, 0, 1, -1, -1, Bits - 1, Bits, Bits + 1, Limits::min(), Limits::max()},
      Source);
}

Vector randomVector(Random &Source) {
  std::array<uint64_t, 8> Words;
  std::ranges::generate(Words, std::ref(Source));
  return std::bit_cast<Vector>(Words);
}

/// Random bits would never be equal or disjoint, nor often special.
const std::vector<Trial> &trials() {
  static const std::vector<Trial> All = [] {
    const std::array Kinds = {randomVector,          edgeFloats<float>,
                              edgeFloats<double>,    edgeIntegers<int8_t>,
                              edgeIntegers<int16_t>, edgeIntegers<int32_t>,
                              edgeIntegers<int64_t>, edgeFloats<double>};
    Random Source(5);
    std::vector<Trial> Made(Trials);
    for (auto [Index, Inputs] : enumerate(Made)) {
      for (Vector &Each : Inputs)
        Each = Kinds[Index % Kinds.size()](Source);
      // Some of the second's words repeat the first's, or are their
      // complements.
      const unsigned Relation = Index / Kinds.size() % 3;
      const uint64_t Some = Relation ? Source() : 0;
      const uint64_t Related = Relation ? Some | Source() : 0;
      for (const unsigned At : seq<unsigned>(sizeof(Vector)))
        if (hasByte(Related, At / 8))
          Inputs[1][At] = Relation == 1 ? Inputs[0][At] : ~Inputs[0][At];
    }
    return Made;
  }();
  return All;
}

size_t sizeOfResult(const Case &C) {
  return C.G[C.G.results()[0].Id].Value.size();
}

/// A program that prints the result of each case on each trial in a file.
std::string programFor(ArrayRef<Case> Cases, bool Simde) {
  std::string Text =
      functionsFor(Cases, Simde) + "#include <stdio.h>\n#include <string.h>\n";
  Text += formatv("static char trials[{0}][{1}][64];\n", Trials, MostInputs);
  Text +=
      R"(static void run(void (*f)(char (*)[64]), int inputs, int result, int size) {
  static char io[1 + sizeof trials[0] / 64][64] __attribute__((aligned(64)));
  for (size_t t = 0; t < sizeof trials / sizeof trials[0]; ++t) {
    memcpy(io + 1, trials[t], 64 * inputs);
    f(io);
    fwrite(io[result], 1, size, stdout);
  }
}
int main(int argc, char **argv) {
  fread(trials, 1, sizeof trials, fopen(argv[1], "rb"));
)";
  for (const Case &C : Cases)
    Text += formatv("  run({0}, {1}, {2}, {3});\n", C.Name,
                    CWriter(C.G).inputs().size(), C.Row->isStore() ? 1 : 0,
                    sizeOfResult(C));
  return Text + "}\n";
}

/// The value of each of the case's terms. The test of meanings holds these
/// against the processor.
std::vector<uint8_t> valuesOf(const Case &C, ArrayRef<NodeId> Inputs,
                              const Trial &Given) {
  const Terms &Table = C.G.terms();
  std::vector<uint8_t> Values(Table.size());
  std::iota(Values.begin(), Values.begin() + UndefinedByte, 0);
  for (const auto [Id, Data] : zip(Inputs, Given))
    for (const auto [B, Each] : zip(C.G[Id].Value, Data))
      Values[B] = Each;
  std::optional<LaneId> Last;
  Bytes Result;
  for (const Byte B : seq<Byte>(UndefinedByte + 1, Table.size())) {
    const Term &T = Table[B];
    if (T.Is == Term::Sign)
      Values[B] = Values[T.Of] & 0x80 ? 0xff : 0;
    if (T.Is != Term::Result)
      continue;
    if (const Lane &L = Table.lane(T.Of); std::exchange(Last, T.Of) != T.Of) {
      SmallVector<Bytes, 3> Operands(L.Operands.begin(), L.Operands.end());
      for (Bytes &Operand : Operands)
        for (Byte &Part : Operand)
          Part = Values[Part];
      Result = compute(L.Op, to_vector_of<BytesRef>(Operands), L.Result.size(),
                       L.Param);
    }
    Values[B] = Result[T.Index];
  }
  return Values;
}

struct Build {
  Implementations Is;
  std::string Prelude;
  std::vector<std::string> Compiler;
  bool IsForArm = false;
  ArrayRef<Intrinsic> Rows = catalog();
};

/// Gives the names of the rows that the build gets wrong, which must say so.
std::set<std::string> check(const Build &How,
                            function_ref<bool(const Intrinsic &)> Wanted) {
  const std::vector<Case> Cases = casesFor(
      [&](const Intrinsic &Row) { return !Row.IsForeign && Wanted(Row); },
      How.Rows);
  const auto Scratch = cantFail(ScratchFolder::create());
  std::vector<std::string> Command = How.Compiler,
                           Run = {Scratch->path("cases"),
                                  Scratch->path("trials")};
  append_values(Command, "-w", "-fno-strict-aliasing", "-o", Run.front());
  if (How.IsForArm) {
    append_values(Command, "--target=aarch64-linux-gnu", "-static",
                  "-fuse-ld=lld");
    Run.insert(Run.begin(), "qemu-aarch64");
  }
  cantFail(Scratch->write(
      "f.c",
      How.Prelude + programFor(Cases, How.Is == Implementations::Simde)));
  append_values(Command, Scratch->path("f.c"), "-lm");
  cantFail(
      Scratch->write("trials", {reinterpret_cast<const char *>(trials().data()),
                                Trials * sizeof(Trial)}));
  Expected<std::string> Output = Scratch->run(Command);
  if (Output)
    Output = Scratch->run(Run);
  if (!Output) {
    ADD_FAILURE() << toString(Output.takeError());
    return {};
  }

  std::set<std::string> Wrong, Unmarked;
  ArrayRef<uint8_t> Rest = arrayRefFromStringRef(*Output);
  for (const Case &C : Cases) {
    const std::vector<NodeId> Inputs = CWriter(C.G).inputs();
    for (const Trial &Given : trials()) {
      const std::vector<uint8_t> Values = valuesOf(C, Inputs, Given);
      if (!agrees(
              *C.Row, C.G[C.G.results()[0].Id].Value,
              [&](Byte B) { return Values[B]; },
              Rest.take_front(sizeOfResult(C))))
        (C.Row->isRightIn(How.Is) ? Unmarked : Wrong).insert(C.Row->Name);
      Rest = Rest.drop_front(sizeOfResult(C));
    }
  }
  EXPECT_EQ(join(Unmarked, " "), "")
      << "differ with " << join(How.Compiler, " ");
  return Wrong;
}

std::set<std::string> checkSimde(std::vector<std::string> Compiler,
                                 bool IsForArm = false) {
  return check({Implementations::Simde,
                "#include <simde/x86/avx512.h>\n#include "
                "<simde/x86/fma.h>\n#include <simde/x86/gfni.h>\n",
                std::move(Compiler), IsForArm},
               [](const Intrinsic &Row) { return !Row.SimdeHeader.empty(); });
}

TEST(SimdePortable, RowsAreRightOrMarked) {
  EXPECT_TRUE(checkSimde({SIMD_TIDY_CLANG, "-DSIMDE_NO_NATIVE"})
                  .contains("_mm_testz_si128"));
}

TEST(SimdeOnSse2, RowsAreRightOrMarked) {
  EXPECT_TRUE(checkSimde({"gcc", "-msse2"}).contains("_mm_testz_si128"));
}

TEST(SimdeOnNeon, RowsAreRightOrMarked) {
  EXPECT_TRUE(checkSimde({SIMD_TIDY_CLANG}, true).contains("_mm_min_pd"));
}

TEST(Sse2neon, RowsAreRightOrMarked) {
  const auto Header = MemoryBuffer::getFile(SIMD_TIDY_SSE2NEON);
  if (!Header)
    GTEST_SKIP() << SIMD_TIDY_SSE2NEON " is not there";
  const auto IsThere = [&](const Intrinsic &Row) {
    if (!ExtensionSet{Extension::SSE42}.withImplied().contains(Row.Needs))
      return false;
    const bool Has = (*Header)->getBuffer().contains(" " + Row.Name + "(") ||
                     (*Header)->getBuffer().contains(" " + Row.Name + " ");
    EXPECT_TRUE(Has || !Row.InFixes ||
                !Row.isRightIn(Implementations::Sse2neon))
        << "it lacks " << Row.Name;
    return Has;
  };
  const Build How{Implementations::Sse2neon,
                  "#include \"" SIMD_TIDY_SSE2NEON "\"\n",
                  {SIMD_TIDY_CLANG, "-O1"},
                  true};
  EXPECT_TRUE(check(How, IsThere).contains("_mm_min_ps"));
}

TEST(Neon, RowsDoWhatArmsIntrinsicsDo) {
  Build How{Implementations::Sse2neon,
            "#include <arm_neon.h>\ntypedef int64x2_t __m128i;\n",
            {SIMD_TIDY_CLANG, "-flax-vector-conversions=all"},
            true};
  // The last row is wrong on purpose, and marked so.
  std::vector<Intrinsic> Rows = neonCatalog().vec();
  Rows.push_back(Rows.front());
  Rows.back().Op = LaneOp::AverageS;
  Rows.back().WrongIn = How.Is;
  How.Rows = Rows;
  EXPECT_EQ(check(How, [](const Intrinsic &) { return true; }),
            std::set{Rows.back().Name});
}

// Only GCC 12 has the fault, so no row is expected to differ.
TEST(UnsignedChar, RowsAreRightOrMarked) {
  Build How{Implementations::GccUnsignedChar,
            "#include <immintrin.h>\n",
            {"gcc", "-O1", "-funsigned-char"}};
  append_range(How.Compiler, flagsFor(hostExtensions()));
  check(How, [](const Intrinsic &Row) {
    return Row.Element == 1 && Row.InFixes &&
           hostExtensions().contains(Row.Needs);
  });
}

} // namespace

} // namespace simdtidy::test
