// Whatever a fix may name must build, given only what its row asks for.
#include "Samples.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>
#include <map>

using namespace llvm;

namespace simdtidy::test {
namespace {

/// A function for each row that a fix may name, by the header that it needs.
std::map<std::string, std::string>
functionsByHeader(bool Simde, function_ref<bool(const Intrinsic &)> Wanted) {
  // GCC is slow to change targets, so equal ones go together.
  std::map<std::pair<unsigned, StringRef>, const Intrinsic *> Rows;
  for (const Intrinsic &Row : catalog())
    if (Row.InFixes && Wanted(Row))
      Rows[{Row.Needs.bits(), Row.Name}] = &Row;

  Random Source(4);
  std::map<std::string, std::string> Files;
  for (const Intrinsic *Row : make_second_range(Rows)) {
    std::string &Text =
        Files[Simde ? "simde/x86/" + Row->SimdeHeader : Row->header().str()];
    std::vector<std::string> Needs = flagsFor(Row->Needs);
    for (std::string &Flag : Needs)
      Flag.erase(0, 2);
    if (!Simde)
      Text += "__attribute__((target(\"" + join(Needs, ",") + "\")))\n";
    Text += functionFor(callOf(*Row, Source), "f" + Row->Name, Simde);
  }
  return Files;
}

void expectBuilds(const ScratchFolder &Scratch, const std::string &Text,
                  ArrayRef<std::string> Flags) {
  for (const char *Compiler : {"gcc", SIMD_TIDY_CLANG}) {
    for (const char *FileName : {"f.c", "f.cpp"}) {
      std::vector<std::string> Command = {Compiler,  "-Wall",
                                          "-Werror", "-Wno-psabi",
                                          "-o",      Scratch.path("f.s")};
      append_range(Command, Flags);
      compile(Scratch, Command, FileName, Text);
    }
  }
}

std::string include(StringRef Header) {
  return "#include <" + Header.str() + ">\n";
}

TEST(Compiles, EveryIntrinsicThatAFixMayName) {
  const auto Scratch = cantFail(ScratchFolder::create());
  // A missing extension or a bad immediate shows only when code is generated.
  for (const auto &[Header, Text] :
       functionsByHeader(false, [](const Intrinsic &) { return true; }))
    expectBuilds(*Scratch, include(Header) + Text, {"-S"});
}

TEST(Compiles, In32BitModeUnlessMarked) {
  const auto Scratch = cantFail(ScratchFolder::create());
  // The guard keeps out the C library, whose 32-bit headers may be missing.
  for (const auto &[Header, Text] : functionsByHeader(
           false, [](const Intrinsic &Row) { return !Row.Only64Bit; }))
    compile(*Scratch,
            {"gcc", "-m32", "-ffreestanding", "-D_MM_MALLOC_H_INCLUDED",
             "-Werror=implicit-function-declaration", "-fsyntax-only"},
            "f.c", include(Header) + Text);
}

TEST(Compiles, EverySimdeFunctionThatAFixMayName) {
  const auto Scratch = cantFail(ScratchFolder::create());
  const auto Files = functionsByHeader(
      true, [](const Intrinsic &Row) { return !Row.SimdeHeader.empty(); });
  // Each header comes just before its functions, so a later one cannot help.
  std::string Text;
  for (const StringRef Header :
       {"sse.h", "sse2.h", "sse3.h", "ssse3.h", "sse4.1.h", "sse4.2.h", "avx.h",
        "avx2.h", "fma.h"})
    if (const auto Found = Files.find("simde/x86/" + Header.str());
        Found != Files.end())
      Text += include(Found->first) + Found->second;
  for (const auto &[Header, Functions] : Files)
    if (!StringRef(Text).contains(include(Header)))
      Text += include(Header) + Functions;
  expectBuilds(*Scratch, Text, {"-fsyntax-only"});
  expectBuilds(*Scratch, Text, {"-fsyntax-only", "-march=icelake-server"});
}

} // namespace
} // namespace simdtidy::test
