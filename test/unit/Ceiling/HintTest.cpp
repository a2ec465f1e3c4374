#include "Ceiling/Hint.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>

using namespace llvm;

namespace simdtidy {
namespace {

/// The name of the highest member, or "" if there is none.
std::string topOf(ExtensionSet Set) {
  for (const Extension E : reverse(allExtensions()))
    if (Set.has(E))
      return nameOf(E).str();
  return "";
}

struct Example {
  StringRef Text, Limit, Promised;
};
constexpr StringRef Any = "avxvnni";

TEST(Hint, Names) {
  for (const Example E :
       std::initializer_list<Example>{{"idct_sse2", "sse2", "sse2"},
                                      {"IdctSsse3Row", "ssse3", "ssse3"},
                                      {"blur-sse4.2.c", "sse4.2", "sse4.2"},
                                      {"blur_SSE41", "sse4.1", "sse4.1"},
                                      {"blur_sse4a", "sse3", "sse3"},
                                      {"AVXKernel", "avx", "avx"},
                                      {"dot_avx2_fma", "fma", "fma"},
                                      {"x_avx_512bw", "avx512bw", "avx512bw"},
                                      {"x_avx512", "avx512f", "avx512f"},
                                      {"sse2_or_avx2", "sse2", "sse2"},
                                      {"block_sse_avx2", "avx2", "avx2"},
                                      {"copy_no_avx", "sse4.2", ""},
                                      {"sse4x4", Any, ""},
                                      {"sse16", Any, ""},
                                      {"ASSERT", Any, ""},
                                      {"passes", Any, ""},
                                      {"vec_fma", Any, ""}}) {
    const Hint Says = hintOfName(E.Text);
    EXPECT_EQ(topOf(Says.limit()), E.Limit.str()) << E.Text.str();
    EXPECT_EQ(topOf(Says.Promised), E.Promised.str()) << E.Text.str();
  }
}

TEST(Hint, Conditions) {
  for (const Example E : std::initializer_list<Example>{
           {"defined ( __SSE4_1__ )", "sse4.1", "sse4.1"},
           {"HAVE_SSE2 && HAVE_AVX", "avx", "avx"},
           {"HAVE_SSE2 || HAVE_AVX", "sse2", "sse2"},
           {"HAVE_AVX || FORCED", "avx", ""},
           {"( HAVE_AVX || HAVE_AVX2 ) && X", "avx", "avx"},
           {"! HAVE_AVX", "sse4.2", ""},
           {"! ( ! HAVE_AVX || X )", "avx", "avx"},
           {"HAVE_AVX == 0", "sse4.2", ""},
           {"HAVE_AVX > 0", "avx", "avx"},
           {"ARCH & ARCH_AVX2_BIT", "avx2", "avx2"},
           {"TARGET == T_SSSE3", "ssse3", "ssse3"},
           {"TARGET >= T_SSSE3", "ssse3", ""},
           {"NO_AVX", "sse4.2", ""},
           {"! defined DISABLE_AVX", "avx", ""},
           {"__GNUC__ > 4", Any, ""},
           {"( ) &&", Any, ""}}) {
    const Hint Says = hintOfCondition(to_vector(split(E.Text, ' ')), true);
    EXPECT_EQ(topOf(Says.limit()), E.Limit.str()) << E.Text.str();
    EXPECT_EQ(topOf(Says.Promised), E.Promised.str()) << E.Text.str();
  }
}

} // namespace
} // namespace simdtidy
