"""What the autotune cache saves of a load on the torch engine. Run it in torch's environment:

python -m benchmarks.engines.load_time [REPEATS]
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

import sdk
from benchmarks.engines.sides import LARGER_MODEL
from benchmarks.measuring import hardware, interleave, print_table, ratio


def _seconds(cache: str, *, accelerators: bool = True) -> float:
    os.environ["SDK_CACHE_DIR"] = cache
    began = time.perf_counter()
    with sdk.load(LARGER_MODEL, engine="torch", options={"cpu_accelerators": accelerators}):
        return time.perf_counter() - began


def main(repeats: str = "3") -> None:
    with tempfile.TemporaryDirectory() as cache:
        _seconds(cache)
        sides: dict[str, Callable[[], float]] = {
            "the first": lambda: _seconds(tempfile.mkdtemp(dir=cache)),
            "a later one": partial(_seconds, cache),
            "with no accelerators": partial(_seconds, cache, accelerators=False),
        }
        found = interleave(sides, int(repeats))
    print(hardware())
    rows = [
        (name, f"{statistics.median(own):.1f}", ratio(found["the first"], own))
        for name, own in found.items()
    ]
    print_table(["load", "seconds", "speed"], rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
