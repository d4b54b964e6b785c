"""How what a checker says with stubs differs from what it says with the real packages."""

import ast
import fnmatch
import glob
import re
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.stubs.observe import Observation

_ENGINE_TYPE = re.compile(r"\b(vllm|torch|openai_harmony|mlx|mlx_lm)\.")
_ABSENT_NAME = re.compile(
    r'Module "(?P<module>[\w.]+)" (has no|does not explicitly export) attribute "(?P<name>\w+)"'
)
_ABSENT_IMPORT = re.compile(r'"(\w+)" is unknown import symbol|has no member `(\w+)`')


@dataclass
class Difference:
    added: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    pruned: list[str] = field(default_factory=list)
    """Errors for a name that a plain module only imports for its own use."""
    expressions: int = 0
    """Those that have an engine's type with the real packages."""
    changed: list[str] = field(default_factory=list)
    better: list[str] = field(default_factory=list)
    """Expressions where the stubs have a type in the place of some `Any` upstream."""


def compare(real: Observation, stubs: Observation, site: Path) -> Difference:
    difference = Difference()
    for place, expected in real.types.items():
        expected, found = _plain(expected), _plain(stubs.types.get(place, "(not checked)"))
        is_better = found != expected and _fills_in(expected, found)
        if is_better:
            difference.better.append(f"{place}: {expected} -> {found}")
        if _ENGINE_TYPE.search(expected):
            difference.expressions += 1
            if found != expected and not is_better:
                difference.changed.append(f"{place}: {expected} -> {found}")

    errors = real.errors | stubs.errors
    for key in sorted(real.errors.keys() ^ stubs.errors.keys()):
        if key in stubs.errors and _is_pruned(key, errors[key], site):
            kind = difference.pruned
        else:
            kind = difference.added if key in stubs.errors else difference.dropped
        kind.append(f"{key}: {errors[key]}")
    return difference


def _plain(type_: str) -> str:
    """mypy numbers type variables as it meets them, so those numbers mean nothing."""
    return re.sub(r"`-?\d+", "", type_)


def _fills_in(vague: str, exact: str) -> bool:
    """Whether `exact` is `vague` with something in the place of each `Any`."""
    pattern = "*".join(map(glob.escape, re.split(r"\bAny\b", vague)))
    return exact != "(not checked)" and fnmatch.fnmatchcase(exact, pattern)


def _is_pruned(key: str, message: str, site: Path) -> bool:
    if found := _ABSENT_NAME.match(message):
        module, name = found["module"], found["name"]
    elif found := _ABSENT_IMPORT.search(message):
        file, line, _ = key.rsplit(":", 2)
        sources = (
            node.module
            for node in ast.walk(ast.parse(Path(file).read_bytes()))
            if isinstance(node, ast.ImportFrom)
            and node.lineno <= int(line) <= (node.end_lineno or 0)
        )
        module, name = next(sources, None) or "", found[1] or found[2]
    else:
        return False
    source = site / f"{module.replace('.', '/')}.py"
    return source.is_file() and any(
        isinstance(node, ast.alias) and (node.asname or node.name) == name
        for node in ast.walk(ast.parse(source.read_bytes()))
    )
