// Each fold at several widths and types, and where it must stay quiet.
#include "GraphText.h"
#include <gtest/gtest.h>

namespace simdtidy::test {
namespace {

using enum CheckKind;

struct Fold {
  const char *Name;
  const char *Level;
  const char *Code;
  /// What the one finding calls instead; null if there must be none.
  const char *Calls = nullptr;
  CheckKind Check = ShuffleChain;
};

std::ostream &operator<<(std::ostream &Out, const Fold &Case) {
  return Out << Case.Name;
}

class Folds : public testing::TestWithParam<Fold> {};

TEST_P(Folds, GiveTheExpectedAdvice) {
  const Fold &Case = GetParam();
  GraphText Function(Case.Code);
  Target T = targetAt(Case.Level);
  T.Tune = T.Allowed.has(Extension::AVX512F) ? "icelake-server" : "skylake";
  T.Cpus = {T.Tune};
  const std::vector<Advice> Found = adviceFor(Function.graph(), T);
  std::string Shown;
  for (const Advice &A : Found)
    Shown += A.After.str() + "\n";
  ASSERT_EQ(Found.size(), Case.Calls ? 1U : 0U) << Shown;
  if (Case.Calls) {
    EXPECT_EQ(callsOf(Found[0].After), Case.Calls) << Shown;
    EXPECT_EQ(Found[0].Check, Case.Check);
  }
}

std::string nameOf(const testing::TestParamInfo<Fold> &Info) {
  return Info.param.Name;
}

// clang-format off
INSTANTIATE_TEST_SUITE_P(Shuffles, Folds, testing::Values(
  Fold{"WindowOfBlocks", "avx2", "m256i a b; return _mm256_or_si256(_mm256_srli_si256(a, 3), _mm256_slli_si256(b, 13));", "alignr_epi8"},
  Fold{"WindowNeedsSsse3", "sse2", "m128i a b; return _mm_or_si128(_mm_srli_si128(a, 3), _mm_slli_si128(b, 13));"},
  Fold{"SwapTwice", "avx", "m256d a; return _mm256_permute_pd(_mm256_permute_pd(a, 5), 5);", "", RedundantShuffle},
  Fold{"SwapThreeTimes", "sse2", "m128i a; return _mm_shuffle_epi32(_mm_shuffle_epi32(_mm_shuffle_epi32(a, 27), 27), 27);", "", RedundantShuffle},
  Fold{"UnreadHalf", "sse2", "m128i a; return _mm_shufflehi_epi16(a, 27) 0xff;", "", RedundantShuffle},
  Fold{"SignExtendBytes", "sse4.1", "m128i a; return _mm_srai_epi16(_mm_unpacklo_epi8(a, a), 8);", "cvtepi8_epi16"},
  Fold{"BlocksAreABlend", "avx", "m256 a b; return _mm256_permute2f128_ps(a, b, 0x12);", "blend_ps", CheaperShuffle},
  Fold{"PortReliefAlone", "sse4.1", "m128 a b; return _mm_shuffle_ps(a, b, 0xe4);"},
  Fold{"RotateBytes", "avx512", "m512i a; return _mm512_or_si512(_mm512_srli_epi64(a, 24), _mm512_slli_epi64(a, 40));", "ror_epi64"},
  Fold{"Truncate", "avx512", "m256i v; c = _mm256_and_si256(v, _mm256_set1_epi32(0xffff));"
       "return _mm_packus_epi32(_mm256_castsi256_si128(c), _mm256_extracti128_si256(c, 1));", "cvtepi32_epi16"},
  Fold{"CastsInPlaceOfAMask", "avx512", "m512 a b; return _mm512_permutex2var_ps(a, _mm512_setr_epi32(5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20), b);", "alignr_epi32", CheaperShuffle},
  Fold{"AllShiftedOut", "sse2", "m128i a; return _mm_srli_si128(_mm_srli_epi64(a, 32), 12);", "", RedundantShuffle},
  Fold{"ConstantMayBeHoisted", "avx2", "m256i a; return _mm256_blend_epi32(_mm256_set1_epi64x(0x4330000000000000), a, 0x55);"},
  Fold{"OnesIdiomStays", "avx2", "m256i a; return _mm256_castsi256_ps(_mm256_cmpeq_epi32(a, a));"},
  Fold{"SaturatingPack", "sse4.1", "m128i a; return _mm_cvtepu16_epi32(_mm_packus_epi32(a, a));"},
  Fold{"UndefinedLanesAreFree", "avx2", "m128i a; return _mm256_permute4x64_epi64(_mm256_castsi128_si256(a), 0xb4);", "", RedundantShuffle},
  Fold{"EvenWords", "sse2", "m128i a b;"
       "x = _mm_shuffle_epi32(_mm_shufflehi_epi16(_mm_shufflelo_epi16(a, 0xd8), 0xd8), 0xd8);"
       "y = _mm_shuffle_epi32(_mm_shufflehi_epi16(_mm_shufflelo_epi16(b, 0xd8), 0xd8), 0xd8);"
       "return _mm_unpacklo_epi64(x, y);", "packs_epi32 slli_epi32 slli_epi32 srai_epi32 srai_epi32"}
), nameOf);

INSTANTIATE_TEST_SUITE_P(AcrossOps, Folds, testing::Values(
  Fold{"SameOnBothSides", "avx2", "m256i a b; return _mm256_max_epu16(_mm256_shuffle_epi32(a, 0x39), _mm256_shuffle_epi32(b, 0x39));", "max_epu16 shuffle_epi32", ShuffleAcrossOp},
  Fold{"SplitsALane", "sse2", "m128i a b; return _mm_add_epi64(_mm_shuffle_epi32(a, 0xb1), _mm_shuffle_epi32(b, 0xb1));"},
  Fold{"AroundADivision", "avx", "m256d a b; return _mm256_permute_pd(_mm256_div_pd(_mm256_permute_pd(a, 5), _mm256_permute_pd(b, 5)), 5);", "div_pd", ShuffleAcrossOp},
  Fold{"AroundAbs", "avx512", "m512i a; return _mm512_shuffle_epi32(_mm512_abs_epi32(_mm512_shuffle_epi32(a, 0x1b)), 0x1b);", "abs_epi32", ShuffleAcrossOp},
  Fold{"AroundANegation", "sse2", "m128d a; s = _mm_set1_pd(-0x8000000000000000); t = _mm_xor_pd(_mm_shuffle_pd(a, a, 1), s); return _mm_shuffle_pd(t, t, 1);", "xor_pd", ShuffleAcrossOp},
  Fold{"ThroughCasts", "sse2", "m128 a; t = _mm_slli_epi32(_mm_castps_si128(_mm_shuffle_ps(a, a, 0x1b)), 3); return _mm_shuffle_epi32(t, 0x1b);", "slli_epi32", ShuffleAcrossOp},
  Fold{"CrossProduct", "avx2", "m256d a b;"
       "l = _mm256_mul_epu32(_mm256_castpd_si256(_mm256_permute4x64_pd(a, 0xc9)), _mm256_castpd_si256(_mm256_permute4x64_pd(b, 0xd2)));"
       "r = _mm256_mul_epu32(_mm256_castpd_si256(_mm256_permute4x64_pd(a, 0xd2)), _mm256_castpd_si256(_mm256_permute4x64_pd(b, 0xc9)));"
       "return _mm256_sub_epi64(l, r);", "mul_epu32 mul_epu32 permute4x64_epi64 permute4x64_epi64 permute4x64_epi64 sub_epi64", ShuffleAcrossOp},
  Fold{"KeepsProductFromSum", "avx2", "m256 a b c; return _mm256_sub_ps(_mm256_permute_ps(_mm256_mul_ps(a, b), 0x1b), _mm256_permute_ps(c, 0x1b));"},
  Fold{"MinIsOrdered", "sse4.1", "m128d a b; return _mm_blend_pd(_mm_min_pd(a, b), _mm_min_pd(b, a), 2);"},
  Fold{"InterleaveThenWiden", "sse2", "m128i a b c d; z = _mm_setzero_si128();"
       "return _mm_unpacklo_epi64(_mm_add_epi32(_mm_unpacklo_epi16(a, z), _mm_unpacklo_epi16(b, z)), _mm_add_epi32(_mm_unpacklo_epi16(c, z), _mm_unpacklo_epi16(d, z)));",
       "add_epi32 unpacklo_epi16 unpacklo_epi16 unpacklo_epi32 unpacklo_epi32", ShuffleAcrossOp},
  Fold{"OneLaneFixAfterPacks", "avx2", "m256i a b c d;"
       "x = _mm256_permute4x64_epi64(_mm256_packus_epi32(a, b), 0xd8); y = _mm256_permute4x64_epi64(_mm256_packus_epi32(c, d), 0xd8);"
       "return _mm256_permute4x64_epi64(_mm256_packs_epi16(x, y), 0xd8);", "packs_epi16 permutevar8x32_epi32", ShuffleAcrossOp},
  Fold{"ShiftFromTheHighHalf", "avx2", "m256i v;"
       "return _mm256_srai_epi32(_mm256_srai_epi32(_mm256_unpackhi_epi16(v, v), 16), 3);", "srai_epi32", ShuffleAcrossOp}
), nameOf);

INSTANTIATE_TEST_SUITE_P(Horizontal, Folds, testing::Values(
  Fold{"AddSub", "avx", "m256d a b; return _mm256_blend_pd(_mm256_sub_pd(a, b), _mm256_add_pd(a, b), 10);", "addsub_pd", HorizontalOp},
  Fold{"AddSubReversed", "avx", "m256d a b; return _mm256_blend_pd(_mm256_sub_pd(a, b), _mm256_add_pd(a, b), 5);"},
  Fold{"SumOfDoubles", "sse3", "m128d a; return _mm_cvtsd_f64(_mm_hadd_pd(a, a));", "add_sd cvtsd_f64 unpackhi_pd", HorizontalOp},
  Fold{"SetOfScalarsStays", "sse2", "i16 x y; return _mm_setr_epi16(x, y, x, y, x, y, x, y);"},
  Fold{"FullHaddStays", "ssse3", "m128i a b; return _mm_hadd_epi16(a, b);"},
  Fold{"PairDifferences", "ssse3", "m128i a b; e = _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15);"
       "x = _mm_shuffle_epi8(a, e); y = _mm_shuffle_epi8(b, e); return _mm_sub_epi16(_mm_unpacklo_epi64(x, y), _mm_unpackhi_epi64(x, y));", "hsub_epi16", HorizontalOp},
  Fold{"NarrowFirst", "avx2", "m256i v; t = _mm256_add_epi64(v, _mm256_shuffle_epi32(v, 0x4e)); t = _mm256_add_epi64(t, _mm256_permute2x128_si256(t, t, 1));"
       "return _mm_cvtsi128_si64(_mm256_castsi256_si128(t));"},
  Fold{"LeastWord", "sse4.1", "m128i v; v = _mm_min_epu16(v, _mm_shuffle_epi32(v, 0x4e)); v = _mm_min_epu16(v, _mm_shuffle_epi32(v, 0xb1));"
       "return _mm_extract_epi16(_mm_min_epu16(v, _mm_srli_epi32(v, 16)), 0);", "extract_epi16 minpos_epu16", HorizontalOp},
  Fold{"GreatestSignedByte", "sse4.1", "m128i v; v = _mm_max_epi8(v, _mm_srli_si128(v, 8)); v = _mm_max_epi8(v, _mm_srli_si128(v, 4));"
       "v = _mm_max_epi8(v, _mm_srli_si128(v, 2)); return _mm_extract_epi8(_mm_max_epi8(v, _mm_srli_si128(v, 1)), 0);",
       "extract_epi8 min_epu8 minpos_epu16 srli_epi16 xor_si128 xor_si128", HorizontalOp},
  Fold{"WidenedSumOfBytes", "sse2", "m128i v; z = _mm_setzero_si128(); w = _mm_add_epi16(_mm_unpacklo_epi8(v, z), _mm_unpackhi_epi8(v, z));"
       "s = _mm_add_epi32(_mm_unpacklo_epi16(w, z), _mm_unpackhi_epi16(w, z)); s = _mm_add_epi32(s, _mm_srli_si128(s, 8));"
       "return _mm_cvtsi128_si32(_mm_add_epi32(s, _mm_srli_si128(s, 4)));", "add_epi64 cvtsi128_si32 sad_epu8 shuffle_epi32", HorizontalOp},
  Fold{"SumOfDistances", "sse2", "m128i a b; z = _mm_setzero_si128(); d = _mm_sub_epi8(_mm_max_epu8(a, b), _mm_min_epu8(a, b));"
       "s = _mm_add_epi16(_mm_unpacklo_epi8(d, z), _mm_unpackhi_epi8(d, z)); s = _mm_add_epi16(s, _mm_srli_si128(s, 8));"
       "s = _mm_add_epi16(s, _mm_srli_si128(s, 4)); return _mm_extract_epi16(_mm_add_epi16(s, _mm_srli_si128(s, 2)), 0);",
       "add_epi64 cvtsi128_si32 sad_epu8 shuffle_epi32", HorizontalOp}
), nameOf);

INSTANTIATE_TEST_SUITE_P(Halves, Folds, testing::Values(
  Fold{"JoinedFloats", "avx", "m256 a b; l = _mm_max_ps(_mm256_castps256_ps128(a), _mm256_castps256_ps128(b));"
       "h = _mm_max_ps(_mm256_extractf128_ps(a, 1), _mm256_extractf128_ps(b, 1)); return _mm256_insertf128_ps(_mm256_castps128_ps256(l), h, 1);", "max_ps", SplitVector},
  Fold{"IntegersNeedAvx2", "avx", "m256i a b; l = _mm_add_epi8(_mm256_castsi256_si128(a), _mm256_castsi256_si128(b));"
       "h = _mm_add_epi8(_mm256_extractf128_si256(a, 1), _mm256_extractf128_si256(b, 1)); return _mm256_insertf128_si256(_mm256_castsi128_si256(l), h, 1);"}
), nameOf);

INSTANTIATE_TEST_SUITE_P(Lanes, Folds, testing::Values(
  Fold{"BytesThroughScalars", "sse4.1", "m128i a b; return _mm_insert_epi64(a, _mm_extract_epi64(b, 1), 0);", "unpackhi_epi64", LaneAccess},
  Fold{"ChainOfInserts", "sse2", "i32 x; v = _mm_insert_epi16(_mm_set1_epi16(7), 1, 1); v = _mm_insert_epi16(v, x, 2); return _mm_insert_epi16(v, 9, 5);", "insert_epi16", LaneAccess},
  Fold{"OneInsertStays", "sse2", "m128i a; i32 x; return _mm_insert_epi16(a, x, 3);"},
  Fold{"LoadAndSpread", "avx", "ptr4 p; v = _mm_load_ss(p); v = _mm_shuffle_ps(v, v, 0); return _mm256_insertf128_ps(_mm256_castps128_ps256(v), v, 1);", "broadcast_ss", LaneAccess}
), nameOf);

INSTANTIATE_TEST_SUITE_P(Networks, Folds, testing::Values(
  Fold{"Deinterleave", "avx", "m256 a b; p = _mm256_unpacklo_ps(a, b); q = _mm256_unpackhi_ps(a, b);"
       "return _mm256_unpacklo_ps(p, q); return _mm256_unpackhi_ps(p, q);", "shuffle_ps shuffle_ps", ShuffleNetwork},
  Fold{"SignsUnderAShift", "sse2", "m128i v; n = _mm_srai_epi16(v, 15);"
       "return _mm_srai_epi32(_mm_unpacklo_epi16(v, n), 3); return _mm_srai_epi32(_mm_unpackhi_epi16(v, n), 3);",
       "srai_epi32 srai_epi32 unpackhi_epi16 unpacklo_epi16", ShuffleNetwork},
  Fold{"MinimalTranspose", "sse4.1", "m128i a b c d; p = _mm_unpacklo_epi32(a, b); q = _mm_unpacklo_epi32(c, d); r = _mm_unpackhi_epi32(a, b); s = _mm_unpackhi_epi32(c, d);"
       "return _mm_unpacklo_epi64(p, q); return _mm_unpackhi_epi64(p, q); return _mm_unpacklo_epi64(r, s); return _mm_unpackhi_epi64(r, s);"},
  Fold{"OneLaneFixForTwoStages", "avx2", "m256i a b c d;"
       "p = _mm256_unpacklo_epi16(a, c); q = _mm256_unpackhi_epi16(a, c); r = _mm256_unpacklo_epi16(b, d); s = _mm256_unpackhi_epi16(b, d);"
       "e = _mm256_permute2x128_si256(p, q, 0x20); f = _mm256_permute2x128_si256(p, q, 0x31); g = _mm256_permute2x128_si256(r, s, 0x20); h = _mm256_permute2x128_si256(r, s, 0x31);"
       "t = _mm256_unpacklo_epi16(e, g); u = _mm256_unpackhi_epi16(e, g); v = _mm256_unpacklo_epi16(f, h); w = _mm256_unpackhi_epi16(f, h);"
       "return _mm256_permute2x128_si256(t, u, 0x20); return _mm256_permute2x128_si256(t, u, 0x31);"
       "return _mm256_permute2x128_si256(v, w, 0x20); return _mm256_permute2x128_si256(v, w, 0x31);",
       "permute4x64_epi64 permute4x64_epi64 permute4x64_epi64 permute4x64_epi64 unpackhi_epi16 unpackhi_epi16 unpacklo_epi16 unpacklo_epi16", ShuffleNetwork}
), nameOf);
// clang-format on

} // namespace
} // namespace simdtidy::test
