"""`python -m benchmarks.engines.stalls ENGINE`: what one heavy request does to another's stream."""

import contextlib
import functools
import itertools
import os
import statistics
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import psutil
import pydantic

import sdk
from benchmarks.engines.sides import load
from benchmarks.engines.throughput import SETTINGS
from benchmarks.measuring import hardware, interleave, print_table, ratio
from sdk._core.output_type import output_type

_PROMPT = "All work and no play. " * (10**7 // 22)
_LEAST_TOKENS = 40
_names = itertools.count()


@dataclass(frozen=True)
class _Round:
    longest_gap: float
    seconds: float
    """From the heavy request's start to its first token or its refusal."""


def _slow_schema() -> Any:
    """New each time, so that no cache helps. Made here, so that only the worker's time counts."""
    fields: dict[str, Any] = {
        f"field_{n}": (str, pydantic.Field(pattern=rf"^\w{{2,9}}-{n}$", max_length=40))
        for n in itertools.islice(_names, 300)
    }
    return output_type(pydantic.create_model("Slow", **fields))


def _beside_a_stream(model: sdk.Model, heavy: Callable[[], object]) -> _Round:
    seconds = []

    def run() -> None:
        began = time.perf_counter()
        with contextlib.suppress(sdk.ContextLengthError, sdk.OutputError):
            heavy()
        seconds.append(time.perf_counter() - began)

    other = threading.Thread(target=run)
    with model.stream("Tell me a story.", max_tokens=2000, ignore_eos=True) as stream:
        next(stream)
        arrivals = [time.perf_counter()]
        other.start()
        for _ in stream:
            arrivals.append(time.perf_counter())
            if seconds and len(arrivals) > _LEAST_TOKENS:
                break
    other.join()
    return _Round(max(b - a for a, b in itertools.pairwise(arrivals)), seconds[0])


def _cost_of_refusal(model: sdk.Model) -> str:
    """In both processes together."""
    processes = [psutil.Process(), *psutil.Process().children()]
    is_done = threading.Event()
    sizes = [sum(process.memory_info().rss for process in processes)]

    def watch() -> None:
        while not is_done.wait(0.005):
            sizes.append(sum(process.memory_info().rss for process in processes))

    def cpu() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    before = cpu()
    threading.Thread(target=watch).start()
    with contextlib.suppress(sdk.ContextLengthError):
        model.chat(_PROMPT)
    is_done.set()
    return f"{cpu() - before:.2f} CPU-s and {(max(sizes) - sizes[0]) / 1e6:.0f} MB"


def main(engine: str, rounds_wanted: str = "5") -> None:
    os.environ.update(SETTINGS | os.environ)
    model, repeats = load(engine), int(rounds_wanted)
    model.chat("Hi", output=bool)
    time.sleep(1)
    print(f"{hardware()}\nRefusing a 10 MB prompt takes {_cost_of_refusal(model)}\n")
    schemas = [_slow_schema() for _ in range(repeats)]
    heavies: dict[str, Callable[[], object]] = {
        "a short prompt": lambda: model.chat("Hi", max_tokens=1),
        "a 10 MB prompt": lambda: model.chat(_PROMPT),
        "a slow schema": lambda: model.chat("Hi", output=schemas.pop(), max_tokens=1),
    }
    rounds = interleave(
        {name: functools.partial(_beside_a_stream, model, run) for name, run in heavies.items()},
        repeats,
    )
    usual = [each.longest_gap for each in rounds["a short prompt"]]
    print_table(
        ["Beside", "It takes, s", "Longest gap in the stream, ms", "Against a short prompt"],
        [
            (
                name,
                f"{statistics.median(each.seconds for each in results):.2f}",
                f"{statistics.median(each.longest_gap for each in results) * 1e3:.0f}",
                ratio((each.longest_gap for each in results), usual),
            )
            for name, results in rounds.items()
        ],
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
