"""Usage: tidy.py [FOLDER...]

Runs clang-tidy on all that build/debug compiles, or on what is in the given folders.

Most of clang-tidy's time goes on system headers, so a folder's files are checked together as one
translation unit. A unit that passed is not checked again until its content changes.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "debug"
CONFIG = ROOT / ".clang-tidy"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tsumeru" / "tidy"
CLANG_TIDY = "clang-tidy-16"

# The analyser's default is 225,000 nodes a function, which takes many times as long.
ANALYSER_BOUNDS = ["-Xclang", "-analyzer-config", "-Xclang", "mode=shallow,max-nodes=4000"]


@dataclass
class Unit:
    name: str
    flags: list[str]
    sources: list[Path] = field(default_factory=list)

    def is_in(self, folder: Path) -> bool:
        return any(source.is_relative_to(folder) for source in self.sources)

    def write(self) -> Path:
        # The analyser looks into included .cpp files only if the main file has this in its name.
        path = BUILD / "tidy" / f"UnifiedSource-{self.name}.cpp"
        path.parent.mkdir(exist_ok=True)
        path.write_text("".join(f'#include "{source}"\n' for source in sorted(self.sources)))
        return path


def find_units() -> list[Unit]:
    web_flags = ["-std=c++20", f"-I{ROOT}/src", f"-I{ROOT}/hosts"]
    units = {"web": Unit("web", web_flags, list(ROOT.glob("hosts/web/*.cpp")))}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        end = words.index("-o")
        target = Path(words[end + 1].split(".dir/")[0]).name
        flags = [word for word in words[1:end] if not word.startswith("-W")]
        source = Path(entry["file"])
        name = f"{target}-{source.parent.name}"
        units.setdefault(name, Unit(name, flags)).sources.append(source)
    return list(units.values())


def fingerprint(command: list[str], main_file: Path, flags: list[str]) -> str:
    """Covers the tool, its settings and all the text that it reads, wherever the checkout is."""
    preprocess = ["g++", "-E", "-P", "-C", "-fdirectives-only", *flags, str(main_file)]
    text = subprocess.run(preprocess, stdout=subprocess.PIPE, check=True).stdout
    version = subprocess.run([CLANG_TIDY, "--version"], stdout=subprocess.PIPE, check=True).stdout
    everything = b"\0".join([version, CONFIG.read_bytes(), shlex.join(command).encode(), text])
    return hashlib.sha256(everything.replace(bytes(ROOT), b"")).hexdigest()


def passes(unit: Unit) -> bool:
    main_file = unit.write()
    command = [CLANG_TIDY, "--quiet", f"--config-file={CONFIG}", str(main_file)]
    if not (unit.is_in(ROOT / "src") or unit.is_in(ROOT / "hosts")):
        # Each assertion of a test doubles the paths, and the sanitizers watch the tests anyway.
        command.append("--checks=-clang-analyzer-*")
    command += ["--", *unit.flags, *ANALYSER_BOUNDS]
    stamp = PASSED / fingerprint(command, main_file, unit.flags)
    if stamp.exists():
        return True

    start = time.monotonic()
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    print(f"{unit.name}: {time.monotonic() - start:.0f} s", flush=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    PASSED.mkdir(parents=True, exist_ok=True)
    stamp.touch()
    return True


def main() -> int:
    folders = [Path(name).resolve() for name in sys.argv[1:]] or [ROOT]
    units = [unit for unit in find_units() if any(map(unit.is_in, folders))]
    if not units:
        print(f"No target has files in {' '.join(sys.argv[1:])}", file=sys.stderr)
        return 2
    units.sort(key=lambda unit: -len(unit.sources))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all(list(pool.map(passes, units))) else 1


if __name__ == "__main__":
    sys.exit(main())
