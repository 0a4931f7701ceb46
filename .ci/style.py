"""Holds the rules on `?:` that clang-tidy 16 has no checks for, in the C++ and GLSL files named.

A `?:` chooses between two short values. It is never nested, never a statement, and never what a loop ranges over.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TOKEN = re.compile(
    r"""(?P<skipped> //[^\n]* | /\*.*?\*/ | ^\#[^\n]* )
      | R"(?P<fence>\w*)\(.*?\)(?P=fence)" | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])+'
      | \d[\w.']* | \w+ | :: | <=> | [=!<>]= | << | \S""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
CLOSER_OF = {"(": ")", "[": "]", "{": "}"}
MOST_TOKENS = 28  # In the two values of a ?: together.


@dataclass
class Item:
    """One token, or a pair of brackets with all that they hold."""

    text: str
    line: int
    inner: list["Item"]

    def is_block(self) -> bool:
        return self.text == "{" and any(item.text == ";" or item.is_block() for item in self.inner)

    def size(self) -> int:
        return 1 + sum(item.size() for item in self.inner)

    def holds_choice(self) -> bool:
        """The statements of a lambda's body stand on their own, and do not count."""
        return self.text == "?" or (not self.is_block() and any(item.holds_choice() for item in self.inner))


def parse(source: str) -> list[Item]:
    open_lists: list[list[Item]] = [[]]
    line = 1
    counted = 0
    for match in TOKEN.finditer(source):
        line += source.count("\n", counted, match.start())
        counted = match.start()
        if match["skipped"]:
            continue
        if match[0] in CLOSER_OF.values() and len(open_lists) > 1:
            open_lists.pop()
            continue
        item = Item(match[0], line, [])
        open_lists[-1].append(item)
        if item.text in CLOSER_OF:
            open_lists.append(item.inner)
    return open_lists[0]


def split(items: list[Item], ends: set[str]) -> Iterator[list[Item]]:
    """The runs between those tokens and between blocks."""
    run: list[Item] = []
    for item in items:
        if item.text in ends or item.is_block():
            yield run
            run = []
        else:
            run.append(item)
    yield run


def nested_choices(items: list[Item]) -> Iterator[int]:
    for expression in split(items, {";", ","}):
        marks = [item for item in expression if item.text == "?"]
        if marks and sum(item.holds_choice() for item in expression) > 1:
            yield marks[0].line


def long_choices(items: list[Item]) -> Iterator[int]:
    for expression in split(items, {";", ","}):
        words = [item.text for item in expression]
        if "?" in words and sum(item.size() for item in expression[words.index("?") :]) > MOST_TOKENS:
            yield expression[words.index("?")].line


def choices_as_statements(items: list[Item]) -> Iterator[int]:
    for statement in split(items, {";"}):
        words = [item.text for item in statement]
        if "?" in words and not {"=", "return", "<<"} & set(words[: words.index("?")]):
            yield statement[words.index("?")].line


def choices_as_ranges(items: list[Item]) -> Iterator[int]:
    for keyword, head in zip(items, items[1:]):
        words = [item.text for item in head.inner]
        if keyword.text == "for" and "?" in words and ";" not in words:
            yield keyword.line


def faults(items: list[Item], are_statements: bool) -> Iterator[tuple[int, str]]:
    yield from ((line, "a ?: is nested in another") for line in nested_choices(items))
    yield from ((line, "a ?: has long values") for line in long_choices(items))
    yield from ((line, "a loop ranges over a ?:") for line in choices_as_ranges(items))
    if are_statements:
        yield from ((line, "a ?: stands for an if") for line in choices_as_statements(items))
    for item in items:
        yield from faults(item.inner, item.is_block())


def main() -> int:
    found = [
        f"{name}:{line}: {fault}"
        for name in sys.argv[1:]
        for line, fault in sorted(set(faults(parse(Path(name).read_text()), are_statements=False)))
    ]
    for sentence in found:
        print(sentence)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
