"""Runs clang-tidy on every source in the build, or on those named.

A clean result is remembered under a hash of the source, the project's headers that it includes, the flags, the
checks and the installed tools, so only what changed is linted again, in any checkout.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "corbel-lint"
TIDY = "clang-tidy-16"
INCLUDE_ROOTS = [ROOT / name for name in ("shared", "editor", "player", "tests")]
GCC_ONLY = {"-Winvalid-pch", "-Wno-maybe-uninitialized"}


@cache
def includes(file: Path) -> list[Path]:
    names = re.findall(r'^#include "(.+\.h)"', file.read_text(), re.MULTILINE)
    places = (folder / name for name in names for folder in [file.parent, *INCLUDE_ROOTS])
    return [place for place in places if place.exists()]


def with_headers(source: Path) -> list[Path]:
    found = [source]
    for file in found:
        found += [header for header in includes(file) if header not in found]
    return found


def flags_of(command: str) -> list[str]:
    """Leaves out the compiler, its files and GCC's precompiled header."""
    words = shlex.split(re.sub(r" -(include|o|c) \S+", "", command))[1:]
    return [word for word in words if word not in GCC_ONLY]


def lint(source: Path, flags: list[str], setup: bytes) -> bool:
    key = hashlib.sha256(setup + " ".join(flags).replace(str(ROOT), "").encode())
    for file in with_headers(source):
        key.update(file.read_bytes())
    stamp = CACHE / key.hexdigest()
    if not stamp.exists():
        result = subprocess.run([TIDY, "--quiet", source, "--", *flags], capture_output=True, text=True)
        if result.returncode != 0:
            print(result.stdout or result.stderr, flush=True)
            return False
        stamp.touch()
    return True


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    setup = (ROOT / ".clang-tidy").read_bytes() + subprocess.check_output([TIDY, "--version"])
    named = {Path(name).resolve() for name in sys.argv[1:]}
    entries = json.loads((ROOT / "build/compile_commands.json").read_text())
    sources = {Path(entry["file"]): flags_of(entry["command"]) for entry in entries}
    wanted = [file for file in sources if ROOT / "build" not in file.parents and (file in named or not named)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda file: lint(file, sources[file], setup), wanted))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
