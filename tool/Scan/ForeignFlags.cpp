#include "Scan/ForeignFlags.h"
#include "clang/Basic/LangOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/TargetParser/X86TargetParser.h"

using namespace llvm;

namespace simdtidy {
namespace {

struct Translation {
  /// A final '*' stands for the rest of the word.
  StringRef Flag;
  /// Empty to drop the flag.
  StringRef ForClang;
  /// The next word is its value, and goes with it.
  bool TakesValue = false;
};

constexpr Translation Translations[] = {
    // They write, print or stop early.
    {"-v"},
    {"-###"},
    {"-E"},
    {"-S"},
    {"-save-temps*"},
    {"--save-temps*"},
    {"-ftime-report*"},
    {"-ftime-trace*"},
    {"-MJ", "", true},
    {"-MJ*"},
    {"-gen-cdb-fragment-path", "", true},
    {"--precompile"},
    {"/Yc*"},
    {"-Yc*"},
    {"-mtune=native"},
    // Clang would load headers as modules, and show none of their text.
    {"-fmodules"},
    // Compiled modules are another compiler's.
    {"-fmodule-file=*"},
    {"-fmodule-output*"},
    {"-fprebuilt-module-path=*"},
    // Offloading makes several compilations of one file.
    {"-fsycl*"},
    {"-fopenmp-targets=*"},
    {"-fopenacc"},
    // GCC's.
    {"-fdirectives-only"},
    {"-aux-info", "", true},
    {"-dumpbase", "", true},
    {"-dumpbase-ext", "", true},
    {"-wrapper", "", true},
    // Intel's.
    {"-qopenmp", "-fopenmp"},
    {"-fiopenmp", "-fopenmp"},
    {"/Qopenmp", "/openmp"},
    {"/Qiopenmp", "/openmp"},
    {"-qopenmp-simd", "-fopenmp-simd"},
    {"-fast", "-march=native"},
    {"-restrict", "-Drestrict=__restrict"},
    {"-ax*"},
    {"-fp-model", "", true},
    {"-diag-disable", "", true},
    {"-diag-enable", "", true},
    {"-diag-error", "", true},
};

const Translation *translationOf(StringRef Item) {
  // clang-cl passes these on.
  std::ignore = Item.consume_front("/clang:") || Item.consume_front("-clang:");
  const auto *Found = find_if(Translations, [&](const Translation &Row) {
    StringRef Flag = Row.Flag;
    return Flag.consume_back("*") ? Item.starts_with(Flag) : Item == Flag;
  });
  return Found == std::end(Translations) ? nullptr : Found;
}

/// To Intel's compilers -xAVX names a target; to Clang it names a language.
std::optional<std::string> intelTarget(StringRef Item) {
  const bool IsMicrosofts =
      Item.consume_front("/Qx") || Item.consume_front("-Qx");
  if (!IsMicrosofts && !Item.consume_front("-x"))
    return std::nullopt;
  static constexpr std::pair<StringRef, StringRef> Targets[] = {
      {"host", "-march=native"},
      {"sse2", "-msse2"},
      {"sse3", "-msse3"},
      {"ssse3", "-mssse3"},
      {"atom_ssse3", "-mssse3"},
      {"sse4.1", "-msse4.1"},
      {"sse4.2", "-msse4.2"},
      {"atom_sse4.2", "-msse4.2"},
      {"avx", "-mavx"},
      {"core-avx-i", "-mf16c"},
      {"avx2", "-march=x86-64-v3"},
      {"core-avx2", "-march=x86-64-v3"},
      {"common-avx512", "-mavx512cd"},
      {"mic-avx512", "-mavx512cd"},
      {"core-avx512", "-march=x86-64-v4"}};
  const std::string Name = Item.lower();
  const auto *Known =
      find_if(Targets, [&](const auto &Row) { return Row.first == Name; });
  const std::string Prefix = IsMicrosofts ? "/clang:" : "";
  if (Known != std::end(Targets))
    return Prefix + Known->second.str();
  // The rest are the names of processors. No language is in capitals.
  if (Name != Item || X86::parseArchX86(Name) != X86::CK_None)
    return Prefix + "-march=" + Name;
  return std::nullopt;
}

bool mayBeGcc(StringRef Compiler) {
  const StringRef Name = sys::path::stem(Compiler);
  return !Name.contains("clang") && !Name.starts_with("ic") && Name != "cl";
}

} // namespace

std::vector<std::string> translateFlags(ArrayRef<std::string> Command) {
  std::vector<std::string> Result = {Command.consume_front()};
  while (!Command.empty() && Command.front() != "--") {
    const std::string &Item = Command.consume_front();
    const Translation *Row = translationOf(Item);
    if (!Row)
      Result.push_back(intelTarget(Item).value_or(Item));
    else if (!Row->ForClang.empty())
      Result.push_back(Row->ForClang.str());
    else if (Result.back() == "-Xclang")
      Result.pop_back();
    else if (Row->TakesValue && !Command.empty())
      Command = Command.drop_front();
  }
  append_range(Result, Command);
  return Result;
}

void adaptLanguage(ArrayRef<std::string> Command,
                   clang::LangOptions &Language) {
  if (!mayBeGcc(Command.front()) || !Language.CPlusPlus)
    return;
  // GCC offers these before C++20 too.
  Language.CPlusPlusModules |= is_contained(Command, "-fmodules") ||
                               is_contained(Command, "-fmodules-ts");
  Language.Coroutines |= is_contained(Command, "-fcoroutines");
  // Clang's -fms-extensions adds keywords and builtins, which clash with code
  // that supplies its own. Only C needs it, for members without a name.
  Language.MicrosoftExt &= Language.MSVCCompat;
}

} // namespace simdtidy
