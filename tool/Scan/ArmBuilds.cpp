#include "Scan/ArmBuilds.h"
#include "Scan/CallSites.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace simdtidy {

bool mayHaveNeon(StringRef Path, StringRef Text) {
  return sys::path::filename(Path).contains_insensitive("neon") ||
         Text.contains("arm_neon.h") || Text.contains("arm_acle.h") ||
         !callsIn(Text).Neon.empty();
}

bool isForArm(const Job &Build) {
  const std::vector<std::string> &Line = Build.Attempts.front().CommandLine;
  for (const auto [Index, Word] : enumerate(Line))
    if ((StringRef(Word).contains("aarch64-") ||
         StringRef(Word).contains("arm64")) &&
        (Index == 0 || Word.starts_with("--target=") ||
         is_contained({"-target", "-arch"}, Line[Index - 1])))
      return true;
  return false;
}

Job forArm(Job Build) {
  static const Regex OfX86("^(-m|[-/]arch:|--target=|-D.*(X86|SSE|AVX|F16C))");
  for (clang::tooling::CompileCommand &Command : Build.Attempts)
    erase_if(Command.CommandLine,
             [](const std::string &Word) { return OfX86.match(Word); });
  // A file for an extension has that in its name.
  const StringRef Name = sys::path::filename(Build.File);
  std::string Level = "-march=armv8-a+crc";
  if (Name.contains("dotprod") || Name.contains("i8mm"))
    Level += Name.contains("i8mm") ? "+dotprod+i8mm" : "+dotprod";
  return withFlags(std::move(Build), {"--target=aarch64-linux-gnu", Level});
}

std::vector<std::string> neonSwitchesIn(StringRef Text) {
  std::vector<std::string> Flags;
  for (StringRef Line : split(Text, '\n'))
    if (Line = Line.ltrim();
        Line.consume_front("#") && Line.ltrim().starts_with("if"))
      forEachToken(Line.str(), [&](StringRef Token) {
        if ((Token.contains("NEON") || Token.contains("ACLE") ||
             Token.ends_with("SIMD_ARM")) &&
            !Token.starts_with("_") && !Token.starts_with("NO_") &&
            !Token.contains("DISABLE") &&
            !Text.contains(("define " + Token).str()))
          Flags.push_back("-D" + Token.str());
      });
  return Flags;
}

std::string missingArmHeaders(ArrayRef<std::string> Errors) {
  const StringRef First = Errors.empty() ? "" : StringRef(Errors.front());
  if (!First.ends_with("file not found"))
    return "";
  if (First.contains("'bits/c++config.h'") ||
      (!First.contains(".h'") && !First.contains(".hpp'")))
    return "Arm's C++ headers are missing; Debian has them in "
           "libstdc++-12-dev-arm64-cross";
  if (First.contains("'bits/") || First.contains("'gnu/") ||
      !sys::fs::exists("/usr/aarch64-linux-gnu/include/stdint.h"))
    return "Arm's C headers are missing; Debian has them in "
           "libc6-dev-arm64-cross";
  return "";
}

} // namespace simdtidy
