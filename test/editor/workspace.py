"""What the tests of the front ends share."""

from __future__ import annotations

import os
import tempfile
import unittest
from pathlib import Path

from lsp import Document, Server

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BUILD", SOURCE / "build"))
LLVM = Path(os.environ.get("LLVM_BIN", "/usr/lib/llvm-22/bin"))
SIMD_TIDY = BUILD / "bin/simd-tidy"
SIMD_CLANGD = BUILD / "bin/simd-clangd"

CHAIN = """\
#include <emmintrin.h>

__m128i reverse(__m128i a) {
  __m128i t = _mm_shuffle_epi32(a, 0xb1);
  return _mm_shuffle_epi32(t, 0x4e);
}
"""
FIXED_CHAIN = """\
#include <emmintrin.h>

__m128i reverse(__m128i a) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3));
}
"""
LANES = """\
#include <xmmintrin.h>

void sum(__m128 a, __m128 b, float *out, __m128 *keep) {
  __m128 v = _mm_unpacklo_ps(a, b);
  *keep = v;
  v = _mm_shuffle_ps(v, v, 0x1b);
  __m128 sum = _mm_add_ps(v, b);
  _mm_storeu_ps(out, sum);
}
"""


class Workspace(unittest.TestCase):
    """Each test has an empty folder, with an awkward name."""

    def setUp(self) -> None:
        name = self.enterContext(tempfile.TemporaryDirectory(prefix="simd é#"))
        self.folder = Path(name).resolve()

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def open(self, name: str, text: str, *options: str) -> Document:
        server = self.enterContext(Server([SIMD_CLANGD, *options], self.folder))
        return Document(server, self.write(name, text))
