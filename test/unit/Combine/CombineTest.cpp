#include "Combine/Combine.h"
#include "Combine/Backend.h"
#include "Core/GraphText.h"
#include "Graph/Roles.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <future>
#include <gtest/gtest.h>

using namespace llvm;

namespace simdtidy::test {
namespace {

Subtarget at(StringRef Level) { return {targetAt(Level).Native, "skylake"}; }

std::string selected(const Graph &G, const Subtarget &For) {
  const MachineCode Code = compileAsClang(G, For).value();
  SmallVector<std::string> Names;
  for (const MachineStep &Step : Code.Steps)
    Names.push_back(Backend::forThisThread().nameOf(Step.Opcode).str());
  Names.insert(Names.end(), Code.Constants, "constant");
  return join(Names, " ");
}

std::string selected(StringRef Text, StringRef Level) {
  return selected(GraphText(Text).graph(), at(Level));
}

/// Every call of the proposal, which must hold the demanded bytes.
std::string proposed(StringRef Text, StringRef Level) {
  GraphText Function(Text);
  const Graph &G = Function.graph();
  const std::optional<Graph> Proposal = proposeByLLVM(G, at(Level));
  if (!Proposal)
    return "nothing";
  Sample Values(G.terms(), 1);
  for (const auto [Old, New] : zip_equal(G.results(), Proposal->results()))
    for (const auto [Index, B] : enumerate(G[Old.Id].Value))
      EXPECT_TRUE(!hasByte(Old.Demanded, Index) ||
                  Values.valueOf(B) ==
                      Values.valueOf((*Proposal)[New.Id].Value[Index]))
          << Proposal->str();
  std::vector<std::string> Calls;
  const Graph Needed = pruned(*Proposal);
  for (const Node &N : Needed.nodes())
    if (N.isCall())
      Calls.push_back(N.Row->Name);
  return join(Calls, " ");
}

constexpr StringRef Window = "m128i a b; return _mm_or_si128("
                             "_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));";

TEST(Prediction, DependsOnTheSubtarget) {
  EXPECT_EQ(selected(Window, "ssse3"), "PALIGNRrri");
  EXPECT_EQ(selected(Window, "avx"), "VPALIGNRrri");
  EXPECT_EQ(selected(Window, "sse2"), "PSRLDQri PSLLDQri PORrr");
}

TEST(Prediction, KnowsWhichStepsFeedWhich) {
  const MachineCode Code =
      compileAsClang(GraphText(Window).graph(), at("sse2")).value();
  EXPECT_TRUE(Code.Steps[0].Inputs.empty());
  EXPECT_EQ(Code.Steps[2].Inputs.size(), 2U);
}

TEST(Prediction, CountsAConstantAndUsesTheRegisterForm) {
  EXPECT_EQ(
      selected("m128i a; return _mm_add_epi32(a, _mm_setr_epi32(1, 5, 2, 9));",
               "sse2"),
      "PADDDrr constant");
}

TEST(Prediction, SplitsVectorsThatAreWiderThanTheRegisters) {
  EXPECT_EQ(selected("m256i a b; return _mm256_packus_epi16(a, b);", "sse2"),
            "PACKUSWBrr PACKUSWBrr");
}

TEST(Prediction, HoldsAnyNumberOfValuesInRegisters) {
  Graph G;
  const Type Vector = parseType("m128i").value();
  for (unsigned Left = 24; Left > 0; --Left)
    G.addResult(*G.addCall(*findIntrinsic("_mm_unpacklo_epi8"),
                           {G.addInput(Vector), G.addInput(Vector)}));
  EXPECT_EQ(compileAsClang(G, at("sse2"))->Steps.size(), 24U);
}

TEST(Prediction, LoadsAnInputThatIsInMemory) {
  GraphText Function("m128i a; return _mm_shuffle_epi32(a, 27);");
  Function.graph()[Function.id("a")].InMemory = true;
  EXPECT_EQ(selected(Function.graph(), at("sse2")), "PSHUFDmi");
}

TEST(Prediction, TakesTheLanguagesOwnForms) {
  GraphText Function("m128 a; ptr16 p;");
  Graph &G = Function.graph();
  const Type Float = parseType("f32").value();
  const auto Call = [&](Family Meaning, Type Result, ArrayRef<NodeId> Operands,
                        LaneOp Op = LaneOp::None) {
    const auto Types =
        map_to_vector(Operands, [&](NodeId Id) { return G[Id].Ty; });
    return G.addCall(languageRow(Meaning, Result, Types, 4, Op), Operands)
        .value();
  };
  const NodeId Lane =
      Call(Family::Extract, Float, {Function.id("a"), G.addImmediate(0)});
  const NodeId Loaded =
      Call(Family::LoadElement, Float, {Function.id("p"), G.addImmediate(1)});
  const NodeId Sum =
      Call(Family::Lanewise, Float, {Lane, Loaded}, LaneOp::FAdd);
  Call(Family::StoreElement, {}, {Function.id("p"), Sum, G.addImmediate(2)});
  EXPECT_EQ(selected(G, at("sse2")), "ADDSSrm MOVSSmr");
}

TEST(Prediction, TunesForNoCpuIfTheNameIsUnknown) {
  testing::internal::CaptureStderr();
  EXPECT_EQ(
      selected(GraphText(Window).graph(), {targetAt("ssse3").Native, "abacus"}),
      "PALIGNRrri");
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

// Enough calls for each thread to replace its context.
TEST(Prediction, IsTheSameOnEveryThreadAndCall) {
  const auto Repeat = [] {
    std::set<std::string> Seen;
    for (unsigned Left = 600; Left > 0; --Left)
      Seen.insert(selected(Window, "ssse3"));
    return join(Seen, ",");
  };
  auto Other = std::async(std::launch::async, Repeat);
  EXPECT_EQ(Repeat(), "PALIGNRrri");
  EXPECT_EQ(Other.get(), "PALIGNRrri");
}

TEST(Proposal, StaysWithinTheExtensions) {
  EXPECT_EQ(proposed(Window, "ssse3"), "_mm_alignr_epi8");
  EXPECT_EQ(proposed("m256i a; return _mm256_shuffle_epi32(a, 27);", "sse4.2"),
            "nothing");
}

TEST(Proposal, StaysInTheGraphsDomain) {
  EXPECT_EQ(proposed("m128 a b; return _mm_shuffle_ps(a, b, 0x44);", "sse"),
            "_mm_movelh_ps");
  EXPECT_EQ(proposed("m128 a b; return _mm_shuffle_ps(a, b, 0xee);", "sse"),
            "_mm_movehl_ps");
  EXPECT_EQ(proposed("m256i a b; return _mm256_permute2x128_si256(a, b, 0x20);",
                     "avx2"),
            "_mm256_castsi256_si128 _mm256_inserti128_si256");
}

TEST(Proposal, ComputesOnlyTheDemandedBytes) {
  EXPECT_EQ(proposed("m128i a b; return _mm_unpacklo_epi32(a, b) 0xf;", "sse2"),
            "");
}

TEST(Proposal, KeepsLoadsAndStores) {
  EXPECT_EQ(
      proposed("ptr16 p q; t = _mm_shuffle_epi32(_mm_loadu_si128(p), 0xb1);"
               "s = _mm_storeu_si128(q, _mm_shuffle_epi32(t, 0x4e));",
               "sse2"),
      "_mm_loadu_si128 _mm_shuffle_epi32 _mm_storeu_si128");
}

TEST(Proposal, ReadsMasksAndTernaryLogic) {
  EXPECT_EQ(proposed("m512i a b; return _mm512_mask_mov_epi32(a, 0x1235, b);",
                     "avx512"),
            "_mm512_mask_mov_epi32");
  EXPECT_EQ(
      proposed(
          "m512i a b c; return _mm512_or_si512(_mm512_and_si512(a, b), c);",
          "avx512"),
      "_mm512_and_si512 _mm512_or_si512");
}

TEST(Proposal, KeepsTheOriginsOfInputs) {
  GraphText Function(Window);
  Function.graph()[Function.id("b")].Origin = 41;
  const Graph Proposal = proposeByLLVM(Function.graph(), at("ssse3")).value();
  EXPECT_EQ(Proposal[Proposal[Proposal.results()[0].Id].Operands[0]].Origin,
            41U);
}

TEST(Dump, ShowsTheIRBeforeAndAfterWithItsCosts) {
  const std::string Text = dumpIR(GraphText(Window).graph(), at("ssse3"));
  const auto [Before, After] = StringRef(Text).split("; after the combines");
  EXPECT_EQ(Before.count("shufflevector"), 2U) << Text;
  EXPECT_TRUE(Before.contains("; total cost")) << Text;
  EXPECT_TRUE(After.contains("; total cost")) << Text;
}

} // namespace
} // namespace simdtidy::test
