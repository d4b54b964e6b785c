"""Embedding, reranking and scoring, beside an engine's own library. Run it in its environment:

python -m benchmarks.engines.operations [--engine NAME] [--repeats N] [--scale SHARE] [WORK...]

Every side has the same weights and threads. `--scale 0.01` suits MLX's build for CPUs.
"""

import argparse
import contextlib
import functools
import importlib
import itertools
import json
import math
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import transformers

import sdk
from benchmarks.engines.encoders import DIRECT, MODELS, QUERY, Run, gguf_file
from benchmarks.measuring import hardware, interleave, print_table, ratio
from benchmarks.serve.servers import started
from sdk._engines.cores import physical_cores

LANGUAGE_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CHOICES = [" a house by the river", " nothing at all", " the first of them", " some more water"]
_WORDS = "time year people way day man thing woman life child world school state family"


class Work(NamedTuple):
    task: str
    calls: int
    texts: int
    """In each call."""
    words: Callable[[random.Random], int]


def _uneven(median: int) -> Callable[[random.Random], int]:
    return lambda rng: min(1 + int(rng.lognormvariate(math.log(median), 0.9)), 250)


WORKS = {
    "embed-many": Work("embed", 1, 2000, _uneven(25)),
    "embed-one": Work("embed", 200, 1, lambda _: 8),
    "embed-long": Work("embed", 1, 100, lambda _: 250),
    "rerank-many": Work("rerank", 1, 200, _uneven(60)),
    "rerank-few": Work("rerank", 40, 5, _uneven(25)),
    "rerank-long": Work("rerank", 1, 40, lambda _: 480),
}


def _text(rng: random.Random, words: int) -> str:
    return " ".join(rng.choices(_WORDS.split(), k=words))


def _rows(
    title: str, sides: Mapping[str, Run], calls: Callable[[int], list[list[str]]], repeats: int
) -> Iterator[list[str]]:
    """The library is the first side. Every round has new input, the same on each."""
    values: dict[str, list[float]] = {name: [] for name in sides}

    def timed(name: str) -> Callable[[], float]:
        rounds = itertools.count()

        def once() -> float:
            inputs, began = calls(next(rounds)), time.perf_counter()
            for texts in inputs:
                values[name] += sides[name](texts)
            return time.perf_counter() - began

        sides[name](calls(-1)[0][:32])
        return once

    seconds = interleave({name: timed(name) for name in sides}, repeats)
    library, *ours = sides
    for name in ours:
        error = max(abs(a - b) for a, b in zip(values[name], values[library], strict=True))
        times = ", ".join(f"{statistics.median(seconds[side]):.2f}" for side in (name, library))
        yield [title, name, library, times, ratio(seconds[library], seconds[name]), f"{error:.1e}"]


def _through(model: sdk.Model, task: str) -> Run:
    if task == "embed":
        return lambda texts: [vector[0] for vector in model.embed(texts)]
    return lambda texts: [
        each.score for each in sorted(model.rerank(QUERY, texts), key=lambda each: each.index)
    ]


@contextlib.contextmanager
def _sides(engine: Any, task: str, threads: int) -> Iterator[dict[str, Run]]:
    options: Any = {} if engine == "mlx" else {"threads": threads}
    source = str(gguf_file(task)) if engine == "llamacpp" else MODELS[task]
    if engine == "llamacpp" and task == "rerank":
        options["score_activation"] = "Identity"
    flags = [f"--option={name}={json.dumps(value)}" for name, value in options.items()]
    library, direct = DIRECT[engine]
    with (
        sdk.load(source, engine=engine, options=options) as local,
        started([sys.executable, "-m", "sdk", "serve", source, "--engine", engine, *flags]) as at,
        sdk.connect(at[0], api_key="") as served,
    ):
        yield {
            library: direct(task, threads),
            "sdk.load": _through(local, task),
            "sdk serve": _through(served, task),
        }


def _calls(work: Work, round_: int) -> list[list[str]]:
    rng = random.Random(round_ + 1)
    return [[_text(rng, work.words(rng)) for _ in range(work.texts)] for _ in range(work.calls)]


def _pooling(titles: list[str], given: argparse.Namespace) -> Iterator[list[str]]:
    for task, group in itertools.groupby(titles, lambda title: WORKS[title].task):
        with _sides(given.engine, task, given.threads) as sides:
            for title in group:
                work = WORKS[title]
                if work.calls > 1:
                    work = work._replace(calls=math.ceil(work.calls * given.scale))
                else:
                    work = work._replace(texts=math.ceil(work.texts * given.scale))
                label = f"{title}: {work.calls} x {work.texts:,} texts"
                yield from _rows(label, sides, functools.partial(_calls, work), given.repeats)


def _scoring(repeats: int) -> Iterator[list[str]]:
    torch = importlib.import_module("torch")
    tokenizer: Any = transformers.AutoTokenizer.from_pretrained(LANGUAGE_MODEL)
    own: Any = transformers.AutoModelForCausalLM.from_pretrained(LANGUAGE_MODEL, dtype="float32")

    def whole_passes(prompts: list[str]) -> list[float]:
        seam, totals = len(tokenizer.encode(prompts[0])), []
        for choice in CHOICES:
            tokens = torch.tensor(tokenizer.encode(prompts[0] + choice))
            logprobs = own(tokens[None], use_cache=False).logits[0, seam - 1 : -1].log_softmax(-1)
            totals.append(logprobs.gather(1, tokens[seam:, None]).sum().item())
        return totals

    with sdk.load(LANGUAGE_MODEL, engine="torch", dtype="float32") as model:
        sides: dict[str, Run] = {
            "four forward passes": torch.inference_mode()(whole_passes),
            "sdk.load": lambda prompts: [each.logprob for each in model.score(prompts[0], CHOICES)],
        }
        calls = functools.partial(_calls, Work("score", 1, 1, lambda _: 500))
        yield from _rows("score: four choices after 500 tokens", sides, calls, repeats)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("works", nargs="*", help=f"{', '.join(WORKS)}, and on torch, score")
    parser.add_argument("--engine", choices=DIRECT, default="torch")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--scale", type=float, default=1, help="of the texts or the calls")
    parser.add_argument("--threads", type=int, default=physical_cores(), help="for encoders")
    given = parser.parse_args()
    titles = given.works or [*WORKS, *["score"] * (given.engine == "torch")]
    pooled = [title for title in titles if title != "score"]
    rows = itertools.chain(
        _pooling(pooled, given),
        _scoring(given.repeats) if "score" in titles else (),
    )
    print(hardware())
    print_table(
        ["Work", "Through", "Beside", "Seconds: SDK, other", "Speed", "Largest difference"], rows
    )


if __name__ == "__main__":
    main()
