"""Prints seeded random functions, and a table of them:  programs.py LEVEL SEED COUNT"""

import random
import sys

# X and Y are vectors, I is any byte, N a byte count, M a mask of sixteen bytes.
SSE2 = ["_mm_shuffle_epi32(X, I)", "_mm_shufflelo_epi16(X, I)", "_mm_shufflehi_epi16(X, I)",
        "_mm_srli_si128(X, N)", "_mm_slli_si128(X, N)", "_mm_unpacklo_epi8(X, Y)",
        "_mm_unpackhi_epi16(X, Y)", "_mm_unpacklo_epi32(X, Y)", "_mm_unpackhi_epi64(X, Y)",
        "_mm_srli_epi16(X, 8)", "_mm_srai_epi32(X, 16)", "_mm_slli_epi64(X, N)",
        "_mm_packus_epi16(X, Y)", "_mm_packs_epi32(X, Y)", "_mm_or_si128(X, Y)",
        "_mm_and_si128(X, _mm_set1_epi32(0xff00ff))", "_mm_add_epi32(X, Y)",
        "_mm_min_epu8(X, Y)", "_mm_insert_epi16(X, _mm_extract_epi16(Y, N & 7), N / 2)"]
SSE4 = [*SSE2, "_mm_shuffle_epi8(X, _mm_setr_epi8(M))", "_mm_alignr_epi8(X, Y, N)",
        "_mm_blend_epi16(X, Y, I)", "_mm_cvtepi8_epi32(X)", "_mm_hadd_epi32(X, Y)"]
AVX2 = ["_mm256_shuffle_epi32(X, I)", "_mm256_permute4x64_epi64(X, I)",
        "_mm256_permute2x128_si256(X, Y, I)", "_mm256_alignr_epi8(X, Y, N)",
        "_mm256_blend_epi32(X, Y, I)", "_mm256_unpacklo_epi16(X, Y)", "_mm256_srli_epi64(X, 32)",
        "_mm256_shuffle_epi8(X, _mm256_setr_epi8(M, M))", "_mm256_packs_epi16(X, Y)",
        "_mm256_cvtepu8_epi16(_mm256_extracti128_si256(X, 1))", "_mm256_sub_epi16(X, Y)"]
LEVELS = {"sse2": ("__m128i", SSE2), "sse4.1": ("__m128i", SSE4), "avx2": ("__m256i", AVX2)}


def call(rng: random.Random, steps: list[str], values: list[str]) -> str:
    holes = {"X": values[-1], "Y": rng.choice(values), "I": str(rng.randrange(256)),
             "N": str(rng.randrange(1, 16)),
             "M": ", ".join(str(rng.randrange(-1, 16)) for _ in range(16))}
    return "".join(holes.get(letter, letter) for letter in rng.choice(steps))


def body(rng: random.Random, steps: list[str]) -> list[str]:
    """Chains through new and reassigned variables, with memory and branches between them."""
    lines = ["V a = in[0], b = in[1];"]
    values = ["in[1]", "b", "a"]
    for step in range(rng.randint(3, 9)):
        value = call(rng, steps, values)
        kind = rng.random()
        if kind < 0.55:
            lines.append(f"V t{step} = {value};")
            values.append(f"t{step}")
        elif kind < 0.9:
            target = rng.choice(values[1:])
            lines.append(f"{rng.choice(['', '', 'if (n & 1) '])}{target} = {value};")
            values.append(target)
        else:
            lines.append(f"out[1] = {value};")
    return [*lines, f"out[0] = {values[-1]};", "out[2] = b;"]


def main() -> None:
    vector, steps = LEVELS[sys.argv[1]]
    rng = random.Random(int(sys.argv[2]))
    names = [f"f{index}" for index in range(int(sys.argv[3]))]
    print(f"#include <immintrin.h>\ntypedef {vector} V;")
    for name in names:
        print(f"static void {name}(const V *in, V *out, int n) {{")
        print("".join(f"  {line}\n" for line in body(rng, steps)) + "}")
    print(f"static void (*const functions[])(const V *, V *, int) = {{{', '.join(names)}}};")


if __name__ == "__main__":
    main()
