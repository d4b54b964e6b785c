"""Sorts the errors that the stubs add or drop by what reading them has shown."""

import fnmatch
from collections import defaultdict
from pathlib import Path

from benchmarks.stubs.compare import Difference

_ROWS = [
    line.split(" | ")[:2]
    for line in Path(__file__).with_suffix(".txt").read_text().splitlines()
    if line and line[0] != "#"
]
KINDS = ["true", "false", "spared", "missed"]


def judge(found: Difference) -> dict[str, list[str]]:
    """An added error that has not been read counts as false, and a dropped one as missed."""
    judged = defaultdict(list)
    for errors, excuse, otherwise in (
        (found.added, "true", "false"),
        (found.dropped, "spared", "missed"),
    ):
        patterns = [pattern for verdict, pattern in _ROWS if verdict == excuse]
        for error in errors:
            is_excused = any(fnmatch.fnmatchcase(error, pattern) for pattern in patterns)
            judged[excuse if is_excused else otherwise].append(error)
    return {kind: judged[kind] for kind in KINDS}
