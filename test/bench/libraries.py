"""Real libraries, as Debian installs them, for the benchmarks to work on."""

from __future__ import annotations

import argparse
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
AVX2 = ("-mavx2", "-mfma")


@dataclass(frozen=True)
class Library:
    name: str
    """Also the stem of its file in Inputs."""
    folder: str
    """Where its headers are, under /usr/include."""
    flags: tuple[str, ...]
    include: str = ""

    @property
    def source(self) -> Path:
        return next((HERE / "Inputs").glob(f"{self.name}.c*"))

    def copy_to(self, root: Path) -> list[str]:
        """Copies the headers and the file that uses them; gives its path and its flags."""
        installed = Path("/usr/include") / self.folder
        if not installed.is_dir():
            raise SystemExit(f"{installed} is missing; ./dev bench installs it")
        shutil.copytree(installed, root / self.folder)
        shutil.copy(HERE / "Inputs" / "kernel.h", root)
        return [shutil.copy(self.source, str(root)), *self.flags, f"-I{root / self.include}"]


LIBRARIES = [
    Library("volk", "volk", AVX2),
    Library("opencv", "opencv4", AVX2, include="opencv4"),
    Library("eigen", "eigen3", AVX2, include="eigen3"),
    Library("xsimd", "xsimd", AVX2),
    Library("highway", "hwy", ("-march=haswell", "-maes")),
    Library("glm", "glm", ("-msse4.2",)),
    Library("cglm", "cglm", ("-mavx",)),
    Library("stb", "stb", ("-msse2",)),
]


def parser_for(description: str | None, tool: str = "simd-tidy") -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--tool", type=Path, default=HERE.parent.parent / "build" / "bin" / tool)
    parser.add_argument("--only", nargs="*", metavar="LIBRARY", help="all by default",
                        choices=[library.name for library in LIBRARIES])
    return parser


def chosen(options: argparse.Namespace) -> list[Library]:
    return [each for each in LIBRARIES if options.only is None or each.name in options.only]


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise SystemExit(f"failed: {' '.join(map(str, command))}\n{done.stderr}")
    return done


def scan(tool: Path, file_and_flags: list[str], *options: str) -> subprocess.CompletedProcess[str]:
    file, *flags = file_and_flags
    return run(tool, "--exit-zero", "--no-cache", "-j1", *options, file, "--", *flags)
