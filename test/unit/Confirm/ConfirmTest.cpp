#include "Confirm/CompilerCall.h"
#include "Confirm/HotPart.h"
#include "Confirm/Mirror.h"
#include "Measure/ScratchFolder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include <gtest/gtest.h>

using namespace llvm;

namespace simdtidy {
namespace {

using Verdict = Confirmation::Verdict;

CompilerCall callFor(StringRef Line) {
  Job Build{.InDatabase = Listing::Listed};
  const auto Words = split(Line, ' ');
  Build.Attempts.emplace_back(
      "/build", "a.c", std::vector<std::string>(Words.begin(), Words.end()),
      "");
  return CompilerCall::of(Build);
}

TEST(CompilerCall, KeepsOnlyWhatDecidesTheCode) {
  const CompilerCall Call =
      callFor("g++ -I/src -isystem inc -D A=1 -O3 -mavx2 "
              "-flto=auto -fplugin=x.so "
              "-Wall -Werror -fprofile-arcs -Xclang -include-pch -Xclang p.pch "
              "-Xclang -include "
              "-Xclang /p.h -Xlinker -fake -o a.o -c a.c");
  EXPECT_EQ(Call.Compiler, "g++");
  EXPECT_EQ(join(Call.arguments("/copy"), " "),
            "-xc++ -I /copy/src -isystem inc -D A=1 -O3 -mavx2 -include "
            "/copy/p.h a.c");
}

TEST(CompilerCall, OptimisesABuildThatDoesNot) {
  EXPECT_EQ(join(callFor("cc -O3 -O0").arguments(""), " "), "-O3 -O0 -O2 a.c");
  EXPECT_EQ(join(callFor("cc -Os").arguments(""), " "), "-Os a.c");
}

TEST(CompilerCall, DropsTheFlagThatIsRefusedAndNotTheOneSuggested) {
  CompilerCall Call = callFor("cc -O2 -fnew -fold -mtune=future");
  EXPECT_TRUE(Call.dropFlagsIn(
      "cc: error: unrecognized command-line option '-fnew'; did you mean "
      "'-fold'?\n"
      "cc1: error: bad value 'future' for '-mtune=' switch\n"));
  EXPECT_EQ(join(Call.arguments(""), " "), "-O2 -fold a.c");
  EXPECT_FALSE(Call.dropFlagsIn("a.c:1:1: error: expected ';'"));
}

TEST(Mirror, ReadsTheEscapesOfARule) {
  EXPECT_EQ(
      join(prerequisitesIn("unit: a\\ b.c \\\n x$$y.h c\\#.h d:e.h\n"), "|"),
      "a b.c|x$y.h|c#.h|d:e.h");
}

/// The statements are separated by semicolons.
MachineFunction assembled(StringRef Body) {
  const auto Scratch = cantFail(ScratchFolder::create());
  cantFail(Scratch->write("f.s", (".type f, @function; f: " + Body +
                                  "; ret; .size f, . - f\n"
                                  ".section .rodata; .LC0: .zero 16\n")
                                     .str()));
  cantFail(Scratch->run(
      {"gcc", "-c", "-o", Scratch->path("f.o"), Scratch->path("f.s")}));
  return cantFail(
             disassemble(
                 (*MemoryBuffer::getFile(Scratch->path("f.o")))->getBuffer()))
      .at("f");
}

Confirmation compared(StringRef Before, StringRef After) {
  return compareFunctions(assembled(Before), assembled(After),
                          &Cpu::named("skylake"));
}

TEST(HotPart, CopiesAreFreeAndSpillsAreNot) {
  const char *Plain = "paddd %xmm1, %xmm0";
  EXPECT_EQ(compared(Plain, "movdqa %xmm1, %xmm2; paddd %xmm2, %xmm0").Is,
            Verdict::Same);
  const Confirmation Spilt =
      compared(Plain, "movdqa %xmm1, -24(%rsp); paddd -24(%rsp), %xmm0");
  EXPECT_EQ(Spilt.Is, Verdict::Worse);
  EXPECT_EQ(Spilt.After.Spills, 2);
}

TEST(HotPart, AConstantCostsTheSameHoweverItIsMade) {
  EXPECT_EQ(compared("vpand .LC0(%rip), %xmm0, %xmm0",
                     "mov $7, %eax; vmovd %eax, %xmm1; vpbroadcastd %xmm1, "
                     "%xmm1; vpand %xmm1, %xmm0, %xmm0")
                .Is,
            Verdict::Same);
  EXPECT_EQ(compared("vpand .LC0(%rip), %xmm0, %xmm0",
                     "vmovd %edi, %xmm1; vpbroadcastd %xmm1, %xmm1; vpand "
                     "%xmm1, %xmm0, %xmm0")
                .Is,
            Verdict::Worse);
}

TEST(HotPart, ALoopDecidesEvenIfTheRestMakesUpForIt) {
  const Confirmation Result = compared(
      "pmulld %xmm1, %xmm1; pmulld %xmm1, %xmm1; 1: paddd %xmm1, %xmm0; dec "
      "%edi; jnz 1b",
      "1: paddd %xmm1, %xmm0; pshufd $1, %xmm0, %xmm0; dec %edi; jnz 1b");
  EXPECT_EQ(Result.Is, Verdict::Worse);
  EXPECT_TRUE(Result.IsOfLoop);
}

TEST(HotPart, ALoopThatIsUnrolledTwiceCountsHalf) {
  const char *Old = "1: pshufd $1, %xmm0, %xmm0; pshufd $1, %xmm0, %xmm0; add "
                    "$16, %rdi; jnz 1b";
  const std::string Passes = "1: pshufd $1, %xmm0, %xmm0; pshufd $1, %xmm0, "
                             "%xmm0; pshufd $1, %xmm0, %xmm0;";
  EXPECT_EQ(compared(Old, Passes + "add $32, %rdi; jnz 1b").Is,
            Verdict::Better);
  EXPECT_EQ(compared(Old, Passes + "add $16, %rdi; jnz 1b").Is, Verdict::Worse);
}

TEST(HotPart, ANewLoopForTheRestIsNotHot) {
  const Confirmation Result = compared(
      "1: pmulld %xmm1, %xmm0; pmulld %xmm1, %xmm0; add $16, %rdi; jnz 1b",
      "1: pmulld %xmm1, %xmm0; pmulld %xmm1, %xmm0; pmulld %xmm1, %xmm0; add "
      "$32, %rdi; jnz 1b; 2: pmulld %xmm1, %xmm0; dec %esi; jnz 2b");
  EXPECT_EQ(Result.Is, Verdict::Better);
  EXPECT_TRUE(Result.IsOfLoop);
}

TEST(HotPart, ATailThatIsCopiedIntoBothArmsCountsOnce) {
  EXPECT_EQ(compared("jz 1f; paddd %xmm1, %xmm0; 1: pmulld %xmm1, %xmm0",
                     "jz 1f; paddd %xmm1, %xmm0; pmulld %xmm1, %xmm0; ret; 1: "
                     "pmulld %xmm1, %xmm0")
                .Is,
            Verdict::Same);
}

} // namespace
} // namespace simdtidy
