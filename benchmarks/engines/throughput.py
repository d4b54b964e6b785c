"""python -m benchmarks.engines.throughput [--repeats N] [WORK...]"""

import argparse
import contextlib
import itertools
import json
import os
import random
import statistics
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from benchmarks.measuring import ROOT, hardware, interleave, print_table, python_of, ratio

# Each is one token, after a space.
WORDS = ["the", "cat", "dog", "sat", "ran", "on", "a", "mat", "and", "then", "home", "far"]

SETTINGS = {
    "OMP_NUM_THREADS": str(os.cpu_count()),
    "VLLM_NO_USAGE_STATS": "1",
    "VLLM_ENABLE_V1_MULTIPROCESSING": "0",  # As the SDK has it, and quicker on few cores.
    "VLLM_HOST_IP": "127.0.0.1",
    "VLLM_CPU_KVCACHE_SPACE": "1",
    "VLLM_CPU_OMP_THREADS_BIND": "nobind",  # Bound, it leaves a core unused.
}


@dataclass(frozen=True)
class Work:
    sizes: list[tuple[int, int]]
    """The tokens in each request's prompt and answer."""
    pairs: list[tuple[str, str]]
    """Ours, and what it is compared with."""


_draw = random.Random(0).randint
_ON_VLLM, _ON_MLX = ("sdk-vllm", "vllm"), ("sdk-mlx", "mlx")
WORKS = {
    "one": Work([(32, 128)], [("sdk-torch", "generate"), ("sdk-torch", "vllm"), _ON_VLLM]),
    "sixteen": Work([(16, 32)] * 16, [_ON_VLLM]),
    "uneven": Work(
        [(_draw(10, 400), _draw(8, 128)) for _ in range(32)],
        [("sdk-torch", other) for other in ("generate", "generate_batch", "vllm")],
    ),
    # MLX is very slow on a CPU.
    "mlx-one": Work([(8, 32)], [_ON_MLX]),
    "mlx-sixteen": Work([(2, 16)] * 16, [_ON_MLX]),
}


def text_of(tokens: int, seed: object) -> str:
    return "".join(f" {word}" for word in random.Random(str(seed)).choices(WORDS, k=tokens))


@contextlib.contextmanager
def _side(name: str, work: Work) -> Iterator[Callable[[], float]]:
    engine = name.removeprefix("sdk-") if "generate" not in name else "torch"
    log = ROOT / ".cache" / f"benchmark-{name}.log"
    with (
        log.open("w") as errors,
        subprocess.Popen(
            [python_of(engine), "-m", "benchmarks.engines.sides", name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            cwd=ROOT,
            env=SETTINGS | os.environ,
        ) as process,
    ):
        rounds = itertools.count()

        def run(sizes: list[tuple[int, int]]) -> float:
            """Every round has new prompts, the same on all sides, so no prefix is reused."""
            assert process.stdin is not None
            assert process.stdout is not None
            seed = next(rounds)
            texts = [text_of(prompt, (seed, row)) for row, (prompt, _) in enumerate(sizes)]
            print(
                json.dumps([texts, [answer for _, answer in sizes]]), file=process.stdin, flush=True
            )
            if not (line := process.stdout.readline()):
                raise SystemExit(f"{name} failed; see {log}")
            return float(line)

        run([(4, 4)] * 2)
        yield lambda: run(work.sizes)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("works", nargs="*", default=WORKS, help=", ".join(WORKS))
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    (ROOT / ".cache").mkdir(exist_ok=True)
    print(hardware())
    for title in arguments.works:
        work = WORKS[title]
        with contextlib.ExitStack() as stack:
            names = dict.fromkeys(name for pair in work.pairs for name in pair)
            sides = {name: stack.enter_context(_side(name, work)) for name in names}
            seconds = interleave(sides, arguments.repeats)
        tokens = sum(answer for _, answer in work.sizes)
        speed = {name: f"{tokens / statistics.median(s):.1f}" for name, s in seconds.items()}
        print_table(
            [title, "tokens/s", "beside", "tokens/s", "speed"],
            [(a, speed[a], b, speed[b], ratio(seconds[b], seconds[a])) for a, b in work.pairs],
        )


if __name__ == "__main__":
    main()
