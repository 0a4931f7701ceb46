"""Runs clang-tidy on every source in the build, or on those named.

A clean result is remembered under a hash of the source, the project's headers that it includes, the flags, the
checks and the installed tools, so only what changed is linted again, in any checkout.

Nearly all of clang-tidy's time goes on Qt's and the standard library's headers, so sources are linted in batches that
share one pass over those. A batch that does not compile as one file is split until it does.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "corbel-lint"
TIDY = os.environ.get("CLANG_TIDY", "clang-tidy")
INCLUDE_ROOTS = [ROOT / name for name in ("shared", "editor", "player", "plugins", "tests")]
GCC_ONLY = ("-Winvalid-pch", "-Wno-maybe-uninitialized", "--param=")
# These two misfire in a batch. The compiler checks them file by file.
NOT_IN_BATCHES = ["-Wno-shadow", "-Wno-return-type"]
BATCH_SIZE = 30


@dataclass
class Source:
    path: Path
    flags: list[str]
    stamp: Path

    def own_names(self) -> set[str]:
        """What it declares in its anonymous namespaces, which another source of its batch must not."""
        hidden = "".join(re.findall(r"^namespace \{$.*?^\} // namespace$", self.path.read_text(), re.M | re.S))
        return set(re.findall(r"^\w[^(){}=\n]*?\b(\w+) ?(?:[({=]|: )", hidden, re.M)) - {"namespace"}

    def kind(self) -> tuple[str, ...]:
        """Equal for sources that can be compiled together."""
        defines = (flag for flag in self.flags if flag.startswith("-D") and not flag.endswith("_EXPORTS"))
        return self.path.relative_to(ROOT).parts[0], *defines


@cache
def includes(file: Path) -> list[Path]:
    names = re.findall(r'^#include "(.+\.h)"', file.read_text(), re.MULTILINE)
    places = (folder / name for name in names for folder in [file.parent, *INCLUDE_ROOTS])
    return [place for place in places if place.exists()]


def files_of(entry: dict[str, str]) -> list[Path]:
    """The sources that one compile command covers. A unity file stands for those that it includes."""
    file = Path(entry["file"])
    if file.parent.name != "Unity":
        return [file]
    return [Path(name) for name in re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE)]


def source_of(path: Path, entry: dict[str, str], setup: bytes) -> Source:
    """Leaves out the compiler, its files and GCC's precompiled header."""
    words = shlex.split(re.sub(r" -(include|o|c) \S+", "", entry["command"]))[1:]
    flags = [word for word in words if not word.startswith(GCC_ONLY)]
    key = hashlib.sha256(setup + " ".join(flags).replace(str(ROOT), "").encode())
    files = [path]
    for file in files:
        files += [header for header in includes(file) if header not in files]
        key.update(file.read_bytes())
    return Source(files[0], flags, CACHE / key.hexdigest())


def batched(sources: list[Source]) -> list[list[Source]]:
    batches: list[tuple[list[Source], set[str]]] = []
    for source in sources:
        names = source.own_names()
        for batch, taken in batches:
            if batch[0].kind() == source.kind() and len(batch) < BATCH_SIZE and not names & taken:
                batch.append(source)
                taken |= names
                break
        else:
            batches.append(([source], names))
    return sorted((batch for batch, _ in batches), key=len, reverse=True)


def lint(batch: list[Source]) -> int:
    """Returns how many of the sources are not known to be clean."""
    folders = [flag for source in batch for flag in source.flags if flag.startswith("-I")]
    with tempfile.TemporaryDirectory() as blanks, tempfile.NamedTemporaryFile("w", suffix=".cpp") as whole:
        for number, source in enumerate(batch):
            text = source.path.read_text()
            for generated in re.findall(r'^#include "(moc_\w+\.cpp)"', text, re.M):
                Path(blanks, generated).touch()  # What moc writes is not ours to mend, so a blank file stands in.
            if re.search(r"^int main\(|^QTEST_\w*MAIN", text, re.M):
                whole.write(f"#define main main{number}\n")
            whole.write(f'#include "{source.path}"\n#undef main\n')
        whole.flush()
        command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", whole.name, "--", f"-I{blanks}"]
        result = subprocess.run([*command, *batch[0].flags, *folders, *NOT_IN_BATCHES], capture_output=True, text=True)
    if result.returncode == 0:
        for source in batch:
            source.stamp.touch()
        return 0
    if len(batch) > 1 and "[clang-diagnostic-error]" in result.stdout:
        return lint(batch[::2]) + lint(batch[1::2])
    print(result.stdout or result.stderr, flush=True)
    return len(batch)


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    setup = (ROOT / ".clang-tidy").read_bytes() + subprocess.check_output([TIDY, "--version"])
    named = {Path(name).resolve() for name in sys.argv[1:]}
    commands = json.loads((ROOT / "build/compile_commands.json").read_text())
    entries = {file: entry for entry in commands for file in files_of(entry)}
    wanted = [file for file in sorted(entries) if ROOT / "build" not in file.parents and (file in named or not named)]
    sources = [source_of(file, entries[file], setup) for file in wanted]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = sum(pool.map(lint, batched([source for source in sources if not source.stamp.exists()])))
    print(f"clang-tidy: {len(sources) - failed} of {len(sources)} files are clean")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
