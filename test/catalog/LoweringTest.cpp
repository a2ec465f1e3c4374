// lib/Combine against Clang itself.
#include "Combine/Backend.h"
#include "Combine/Combine.h"
#include "Cost/Cpu.h"
#include "Samples.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>
#include <map>
#include <set>

using namespace llvm;

namespace simdtidy::test {
namespace {

using Opcodes = std::multiset<std::string>;

/// What an instruction of machine IR adds to the count: its opcode, or nothing
/// if it is a copy or loads a constant. Memory forms of constants are folded.
void count(StringRef Line, Opcodes &Into) {
  StringRef Rest = Line.contains(" = ") ? Line.split(" = ").second : Line;
  StringRef Name;
  do
    std::tie(Name, Rest) = getToken(Rest);
  while (!Name.empty() && !isUpper(Name[0]));
  const OpcodeName Parts(Name);
  if (Name.empty() || is_contained({"COPY", "RET", "IMPLICIT_DEF",
                                    "INSERT_SUBREG", "SUBREG_TO_REG"},
                                   Name))
    return;
  if (Parts.Form == "rr" && (Parts.Mnemonic.starts_with("MOVAP") ||
                             Parts.Mnemonic.starts_with("MOVDQA")))
    return;
  // A later pass merges equal zeros.
  if (Name.contains("SET0") && Into.contains(Name.str()))
    return;
  // These two join a constant to a register, and have no register form.
  if (!Line.contains("%const.") || Parts.Mnemonic.starts_with("MOVHP") ||
      Parts.Mnemonic.starts_with("MOVLP")) {
    Into.insert(Name.str());
  } else if (Parts.Form != "rm" || !(Parts.Mnemonic.starts_with("MOV") ||
                                     Parts.Mnemonic.contains("BROADCAST"))) {
    auto [Before, After] = Parts.Form.split('m');
    After.consume_front("b");
    Into.insert((Parts.Head + Before + "r" + After + Parts.Suffix).str());
  }
}

/// What `clang -O2` selects for each graph.
std::vector<Opcodes> selectedByClang(ArrayRef<Graph> Graphs,
                                     const Subtarget &For) {
  std::string Source = "#include <immintrin.h>\n";
  for (const auto [Index, G] : enumerate(Graphs))
    Source += functionFor(G, "f" + utostr(Index));
  std::vector<std::string> Command = {
      SIMD_TIDY_CLANG,       "-O2", "-S", "-o-", "-mtune=" + For.Tune, "-mllvm",
      "-stop-after=x86-isel"};
  append_range(Command, flagsFor(For.Extensions));
  if (For.Extensions.has(Extension::AVX512VBMI))
    append_range(Command, ArrayRef<std::string>{"-mavx512vbmi2", "-mgfni"});
  const std::string Output =
      compile(*cantFail(ScratchFolder::create()), Command, "f.c", Source);

  std::vector<Opcodes> Selected;
  bool InBody = false;
  for (const StringRef Line : split(Output, '\n')) {
    if (Line.starts_with("body:"))
      Selected.emplace_back();
    else if (InBody)
      count(Line, Selected.back());
    InBody = Line.starts_with("body:") || (InBody && Line != "...");
  }
  return Selected;
}

Opcodes predicted(const Graph &G, const Subtarget &For) {
  Opcodes Names;
  const MachineCode Code = compileAsClang(G, For).value();
  for (const MachineStep &Step : Code.Steps) {
    // Clang's are still copies at this point.
    const StringRef Name = Backend::forThisThread().nameOf(Step.Opcode);
    if (!Name.starts_with("KMOV"))
      Names.insert(Name.str());
  }
  return Names;
}

/// The graphs for which other instructions are predicted than Clang selects.
std::vector<std::string> mispredicted(ArrayRef<Graph> Graphs,
                                      const Subtarget &For) {
  const std::vector<Opcodes> Selected = selectedByClang(Graphs, For);
  EXPECT_EQ(Selected.size(), Graphs.size());
  std::vector<std::string> Misses;
  for (const auto [G, Real] : zip(Graphs, Selected))
    if (const Opcodes Ours = predicted(G, For); Ours != Real)
      Misses.push_back(G.str() + "Clang: " + join(Real, " ") +
                       "\npredicted: " + join(Ours, " ") + "\n");
  return Misses;
}

struct Level {
  StringRef Isa;
  unsigned Size;
  Subtarget subtarget() const {
    const auto IsNamed = [&](const IsaLevel &Each) { return Each.Name == Isa; };
    return {find_if(isaLevels(), IsNamed)->Extensions,
            Size == 64 ? "icelake-server" : "skylake"};
  }
};
constexpr Level ChainLevels[] = {
    {"sse2", 16}, {"sse4.2", 16}, {"avx2", 32}, {"avx512", 64}};

std::vector<Graph> chainsAt(const Level &At, unsigned Count) {
  Random Source(At.Size + At.Isa.size());
  std::vector<Graph> Chains;
  while (Chains.size() < Count)
    Chains.push_back(randomChain(At.subtarget().Extensions, At.Size, Source));
  return Chains;
}

TEST(Lowering, EveryRowNamesOpcodesThatLLVMHas) {
  for (const Intrinsic &Row : catalog())
    for (const std::string &Name : Row.Instructions)
      EXPECT_TRUE(opcodeNamed(Name)) << Row.Name << ": " << Name;
  EXPECT_FALSE(opcodeNamed("PSHUFXrr"));
}

TEST(Lowering, EveryRowIsSelectedAtEveryLevel) {
  Random Source(1);
  for (const Intrinsic &Row : catalog()) {
    if (Row.IsForeign)
      continue;
    const Graph G = callOf(Row, Source);
    for (const IsaLevel &At : isaLevels())
      EXPECT_TRUE(compileAsClang(G, {At.Extensions}))
          << Row.Name << " at " << At.Name.str();
  }
}

TEST(Lowering, AVariableControlIsSelectedAtEveryLevel) {
  for (const char *Name :
       {"_mm_shuffle_epi8", "_mm512_maskz_shuffle_epi8", "_mm_mask_add_pd",
        "_mm256_mask_blend_epi16", "_mm512_mask_mov_epi32"}) {
    const Intrinsic &Row = *findIntrinsic(Name);
    Graph G;
    const auto Inputs = to_vector(
        map_range(Row.Operands, [&](Type Ty) { return G.addInput(Ty); }));
    G.addResult(G.addCall(Row, Inputs).value());
    for (const IsaLevel &At : isaLevels())
      EXPECT_TRUE(compileAsClang(G, {At.Extensions}))
          << Name << " at " << At.Name.str();
  }
}

TEST(Lowering, EveryRowSelectsWhatClangDoes) {
  Random Source(2);
  std::map<const IsaLevel *, std::vector<Graph>> ByLowestLevel;
  for (const Intrinsic &Row : catalog()) {
    // Beyond six, a C function's arguments are in memory.
    if (Row.Operands.size() > 6 || Row.IsForeign)
      continue;
    // Clang for x86-64 always has SSE2.
    const auto *At = find_if(drop_begin(isaLevels()), [&](const IsaLevel &L) {
      return L.Extensions.contains(Row.Needs);
    });
    // No level has AVX-VNNI.
    if (At != isaLevels().end())
      ByLowestLevel[At].push_back(callOf(Row, Source));
  }
  for (const auto &[At, Graphs] : ByLowestLevel)
    for (const std::string &Miss : mispredicted(Graphs, {At->Extensions}))
      ADD_FAILURE() << "at " << At->Name.str() << ":\n" << Miss;
}

TEST(Lowering, ChainsSelectWhatClangDoes) {
  for (const Level &At : ChainLevels) {
    const std::vector<std::string> Misses =
        mispredicted(chainsAt(At, 200), At.subtarget());
    EXPECT_EQ(join(Misses, "\n"), "") << At.Isa.str();
  }
}

TEST(Lowering, ChainsAreReadBackWithTheirMeaning) {
  for (const Level &At : ChainLevels) {
    std::vector<std::string> Unread;
    for (const Graph &G : chainsAt(At, 200)) {
      const std::optional<Graph> Proposal = proposeByLLVM(G, At.subtarget());
      if (!Proposal) {
        Unread.push_back(G.str() + join(predicted(G, At.subtarget()), " "));
        continue;
      }
      Sample Values(G.terms(), 1);
      const auto ResultOf = [&](const Graph &Of) {
        return to_vector(map_range(Of[Of.results()[0].Id].Value,
                                   [&](Byte B) { return Values.valueOf(B); }));
      };
      EXPECT_TRUE(ResultOf(G) == ResultOf(*Proposal)) << G.str() << "became\n"
                                                      << Proposal->str();
    }
    EXPECT_EQ(join(Unread, "\n"), "") << At.Isa.str();
  }
}

} // namespace
} // namespace simdtidy::test
