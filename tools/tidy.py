"""Usage: tidy.py [FOLDER...]

Runs clang-tidy on every source file, or on those in the given folders. `tools/check tidy` first
configures build/tidy, which lists them.

Most of clang-tidy's time goes on system headers, so files are checked together in a few large
translation units. A unit that passed is not checked again until its content changes.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "tidy"
CONFIG = ROOT / ".clang-tidy"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tsumeru" / "tidy"
CLANG_TIDY = "clang-tidy-16"

# The analyser's default is 225,000 nodes a function, which takes many times as long.
ANALYSER_BOUNDS = ["-Xclang", "-analyzer-config", "-Xclang", "mode=shallow,max-nodes=4000"]


# A file belongs to the first of these folders that holds it. The desktop has a unit to itself
# because X11's macros break CLI11.
WINDOWS = "hosts/windows"
UNIT_FOLDERS = ["src/app", "tests/app", "src", "hosts/desktop", WINDOWS, "hosts", "tests", "."]
MINGW = "x86_64-w64-mingw32"
# Clang doesn't find Debian's copy of MinGW's C++ library by itself.
MINGW_LIBRARY = f"/usr/lib/gcc/{MINGW}/12-posix/include/c++"


@dataclass
class Unit:
    folder: str
    flags: list[str] = field(default_factory=list)
    sources: list[Path] = field(default_factory=list)

    def add(self, source: Path, flags: list[str]) -> None:
        self.sources.append(source)
        self.flags += [flag for flag in flags if flag not in self.flags]

    def write(self) -> Path:
        # The analyser looks into included .cpp files only if the main file has this in its name.
        path = BUILD / f"UnifiedSource-{self.folder.replace('/', '-')}.cpp"
        # Several programs share a unit, so each `main` gets a name of its own.
        path.write_text("".join(
            f'#define main main_{index}\n#include "{source}"\n#undef main\n'
            for index, source in enumerate(sorted(self.sources))))
        return path


def compiled_files() -> Iterator[tuple[Path, list[str]]]:
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        flags = words[1:words.index("-o")]
        yield Path(entry["file"]), [flag for flag in flags if not flag.startswith(("-W", "-O"))]
    # The cross-built hosts aren't in that list. Windows finds fmt and Boost after its own headers.
    flags = ["-std=c++20", f"-I{ROOT}/src", f"-I{ROOT}/hosts"]
    for source in ROOT.glob("hosts/web/**/*.cpp"):
        yield source, flags
    for source in ROOT.glob(f"{WINDOWS}/*.cpp"):
        yield source, [*flags, "-idirafter/usr/include"]


def find_units(wanted: list[Path]) -> list[Unit]:
    units = [Unit(folder) for folder in UNIT_FOLDERS]
    for source, flags in dict(compiled_files()).items():
        if any(map(source.is_relative_to, wanted)):
            unit = next(unit for unit in units if source.is_relative_to(ROOT / unit.folder))
            unit.add(source, flags)
    return [unit for unit in units if unit.sources]


def fingerprint(command: list[str], main_file: Path, unit: Unit) -> str:
    """Covers the tool, its settings and all the text that it reads, wherever the checkout is."""
    compiler = f"{MINGW}-g++-posix" if unit.folder == WINDOWS else "g++"
    preprocess = [compiler, "-E", "-P", "-C", "-dD", *unit.flags, str(main_file)]
    text = subprocess.run(preprocess, stdout=subprocess.PIPE, check=True).stdout
    version = subprocess.run([CLANG_TIDY, "--version"], stdout=subprocess.PIPE, check=True).stdout
    everything = b"\0".join([version, CONFIG.read_bytes(), shlex.join(command).encode(), text])
    return hashlib.sha256(everything.replace(bytes(ROOT), b"")).hexdigest()


def passes(unit: Unit) -> bool:
    main_file = unit.write()
    command = [CLANG_TIDY, "--quiet", f"--config-file={CONFIG}", str(main_file)]
    if not unit.folder.startswith(("src", "hosts")):
        # Each assertion of a test doubles the paths, and the sanitizers watch the tests anyway.
        command.append("--checks=-clang-analyzer-*")
    # A renamed `main` may no longer leave out its `return`.
    command += ["--", *unit.flags, "-Wno-return-type", *ANALYSER_BOUNDS]
    if unit.folder == WINDOWS:
        command += [f"--target={MINGW}", "-isystem", MINGW_LIBRARY,
                    "-isystem", f"{MINGW_LIBRARY}/{MINGW}"]
    stamp = PASSED / fingerprint(command, main_file, unit)
    if stamp.exists():
        return True

    start = time.monotonic()
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    print(f"{unit.folder}: {time.monotonic() - start:.0f} s", flush=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    PASSED.mkdir(parents=True, exist_ok=True)
    stamp.touch()
    return True


def main() -> int:
    folders = [Path(name).resolve() for name in sys.argv[1:]] or [ROOT]
    units = find_units(folders)
    if not units:
        print(f"No target has files in {' '.join(sys.argv[1:])}", file=sys.stderr)
        return 2
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all(list(pool.map(passes, units))) else 1


if __name__ == "__main__":
    sys.exit(main())
