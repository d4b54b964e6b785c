"""A random text that a pattern matches, from the tree of Python's own parser."""

import functools
import importlib
import random
import re
import string
import warnings
from collections.abc import Iterable
from typing import Any

from sdk._schemas.patterns import ESCAPE_OR_SET

MOST_CHARACTERS = 100_000
_ATTEMPTS = 100
_MORE_REPEATS = 3
_PLAIN = string.ascii_letters + string.digits
_OTHERS = string.punctuation + " \t\né日"
_CATEGORIES = {"DIGIT": r"\d", "SPACE": r"\s", "WORD": r"\w"}
# Python has no Unicode properties. A few of their members are enough.
_PROPERTY = re.compile(r"\\p\{(\w+)\}|" + ESCAPE_OR_SET, re.DOTALL)
_MEMBERS = {"Lu": "A-Z", "N": "0-9", "Nd": "0-9", "P": "!,.", "Z": " ", "Zs": " "}


def full_match(pattern: str, rng: random.Random) -> str:
    for _ in range(_ATTEMPTS):
        if re.fullmatch(pattern, text := candidate(pattern, rng)):
            return text
    raise ValueError(f"no text was found that matches {pattern[:200]!r}")


def candidate(pattern: str, rng: random.Random, more: int = _MORE_REPEATS) -> str:
    """It takes no notice of anchors and lookarounds, so it must be checked."""
    return _Writer(rng, more).write(_parse(pattern))


@functools.lru_cache(maxsize=256)
def _parse(pattern: str) -> Any:
    try:
        with warnings.catch_warnings(action="ignore"):  # Of sets inside sets.
            return importlib.import_module("re._parser").parse(_PROPERTY.sub(_in_ascii, pattern))
    except (re.error, ImportError, AttributeError) as error:  # The parser is private.
        raise ValueError(f"the pattern {pattern[:200]!r} cannot be read: {error}") from None


def _in_ascii(match: re.Match[str]) -> str:
    members = re.sub(r"\\p\{(\w+)\}", lambda each: _MEMBERS.get(each[1], "a-z"), match[0])
    return f"[{members}]" if match[1] else members


class _Writer:
    def __init__(self, rng: random.Random, more: int) -> None:
        self._rng, self._more = rng, more
        self._groups: dict[int, str] = {}
        self._left = MOST_CHARACTERS

    def write(self, items: Iterable[tuple[object, Any]]) -> str:
        return "".join(self._item(str(kind), value) for kind, value in items)

    def _item(self, kind: str, value: Any) -> str:
        self._left -= 1
        if self._left < 0:
            raise OverflowError("its values are too large")
        match kind:
            case "LITERAL":
                return chr(value)
            case "ANY":
                return self._rng.choice(_PLAIN)
            case "NOT_LITERAL":
                return self._rng.choice(_PLAIN.replace(chr(value), ""))
            case "IN":
                return self._member([(str(kind), each) for kind, each in value])
            case "BRANCH":
                return self.write(self._rng.choice(value[1]))
            case "SUBPATTERN":
                self._groups[value[0]] = self.write(value[3])
                return self._groups[value[0]]
            case "ATOMIC_GROUP":
                return self.write(value)
            case "GROUPREF":
                return self._groups.get(value, "")
            case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
                least, most, body = value
                count = self._rng.randint(least, min(most, least + self._more))
                return "".join(self.write(body) for _ in range(count))
        return ""

    def _member(self, items: list[tuple[str, Any]]) -> str:
        is_negated = items[0][0] == "NEGATE"
        ends = "".join(
            chr(v[0] if k == "RANGE" else v) for k, v in items if k in ("RANGE", "LITERAL")
        )
        for pool in (_PLAIN, ends + _OTHERS) if is_negated else (_PLAIN + ends + _OTHERS[:-2],):
            if members := [c for c in pool if any(_has(*item, c) for item in items) != is_negated]:
                return self._rng.choice(members)
        return ""


def _has(kind: str, value: Any, character: str) -> bool:
    if kind == "CATEGORY":
        name = str(value)
        is_in = re.match(_CATEGORIES[name.rpartition("_")[2]], character) is not None
        return is_in != ("_NOT_" in name)
    low, high = value if kind == "RANGE" else (value, value)
    return kind != "NEGATE" and bool(low <= ord(character) <= high)
