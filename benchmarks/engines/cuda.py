"""The torch engine on a CUDA GPU, beside the card's own limit. It downloads nothing.

python -m benchmarks.engines.cuda [--repeats N] [--generate] [--no OPTION]... [SHAPE...]

Each model has a real one's shape and random weights. Such a model repeats itself, so speculation
is off except where it is measured. `--no compile` turns off that option of the engine. The larger
shapes need 80 GB, and nothing else may use the card. A fast path that turns itself off is printed.
"""

import argparse
import asyncio
import functools
import gc
import itertools
import logging
import multiprocessing
import os
import random
import re
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import torch
import transformers

import sdk
from benchmarks.engines.random_checkpoints import CHECKPOINTS, DEVICE, Checkpoint, save
from benchmarks.measuring import hardware, interleave, print_table, ratio
from sdk._engines.interface import EngineConfig, Sampling, TokenRequest

Work: TypeAlias = list[tuple[int, int]]
"""The tokens of each prompt, and of its answer."""

_draw = random.Random(0).randint
WORKS: dict[str, Work] = {
    "one": [(32, 128)],
    "long": [(16000, 1)],
    "many": [(_draw(100, 1024), _draw(50, 256)) for _ in range(256)],
    "chats": [(100, 64)] * 256,
    "shared": [(20, 32)] * 128,
    "answer": [(32, 512)],
}
_SYSTEM_TOKENS = 8000
_IDLE_SECONDS = 7  # A worker gives its memory back after five.
_SQUARE = 8192
_ANY_STRING = re.compile(r'[^"\\\x00-\x1f\x7f]{10000}')  # As in JSON. No answer reaches its end.
_FAVOURITE = 77
_REPEATING = {"logit_bias": {_FAVOURITE: 100.0}}
_DRAFT_SIZES, _DRAFT_STEPS = (1, 3, 7, 15), 40

Run: TypeAlias = Callable[[list[list[int]], list[int]], list[int]]
"""Continues each prompt by that many tokens, and counts the tokens that came."""

Rows: TypeAlias = Iterator[tuple[str, str]]


@functools.cache
def _card() -> tuple[float, float]:
    """The bytes that it moves in a second, and its bfloat16 operations."""

    def seconds(work: Callable[[], object]) -> float:
        work()
        torch.cuda.synchronize()
        began = time.perf_counter()
        for _ in range(50):
            work()
        torch.cuda.synchronize()
        return (time.perf_counter() - began) / 50

    square = torch.randn(_SQUARE, _SQUARE, device=DEVICE, dtype=torch.bfloat16)
    large = square.repeat(8, 1)
    bandwidth = 2 * large.nbytes / seconds(large.clone)
    return bandwidth, 2 * _SQUARE**3 / seconds(lambda: square @ square)


def _least_seconds(checkpoint: Checkpoint, work: Work) -> float:
    """For a dense model with full attention, if every request starts at once."""
    (bandwidth, rate), shape = _card(), checkpoint.shape
    queries, keys = (n * shape.head_dim for n in shape[4:6])
    layer = shape.hidden_size * (3 * shape.intermediate_size + 2 * (queries + keys))
    body = shape.num_hidden_layers * layer
    weights = body + shape.vocab_size * shape.hidden_size
    weight_bytes = 2 * weights - body * checkpoint.is_fp8
    prefill = sum(2 * size * (body + shape.num_hidden_layers * queries * size) for size, _ in work)
    total = prefill / rate
    for step in range(1, max(answer for _, answer in work)):
        lengths = [prompt + step for prompt, answer in work if answer > step]
        total += max(weight_bytes / bandwidth, 2 * weights * len(lengths) / rate)
        total += 4 * shape.num_hidden_layers * keys * sum(lengths) / bandwidth
    return total


def _free_gib() -> float:
    gc.collect()
    torch.cuda.empty_cache()
    return torch.cuda.mem_get_info()[0] / 2**30


def _spell(tokens: list[int]) -> str:
    return " ".join(f"w{token}" for token in tokens)


def _through(model: sdk.Model, **given: Any) -> Run:
    options: Any = {"temperature": 0} | ({} if "output" in given else {"ignore_eos": True}) | given

    async def one(prompt: list[int], length: int) -> int:
        try:
            reply = await model.aio.chat(_spell(prompt), max_tokens=length, **options)
        except sdk.OutputError as cut_short:
            if cut_short.partial is None:
                raise
            return len(cut_short.partial.token_ids or [])
        return len(reply.token_ids or [])

    async def run(prompts: list[list[int]], lengths: list[int]) -> list[int]:
        return await asyncio.gather(*map(one, prompts, lengths))

    return lambda prompts, lengths: asyncio.run(run(prompts, lengths))


def _generate(folder: Path) -> Run:
    """For one request."""
    torch.backends.cuda.enable_cudnn_sdp(False)  # As the engine has it; each new length is slow.
    model: Any = transformers.AutoModelForCausalLM.from_pretrained(
        folder, device_map=DEVICE, use_kernels=False
    )

    def run(prompts: list[list[int]], lengths: list[int]) -> list[int]:
        inputs = torch.tensor(prompts, device=DEVICE)
        output = model.generate(
            inputs, do_sample=False, max_new_tokens=lengths[0], eos_token_id=None
        )
        return [len(output[0, inputs.shape[1] :].tolist())]

    return run


_seeds = itertools.count()


def _prompt(size: int) -> list[int]:
    """Each is new, so no prefix is reused."""
    return random.Random(next(_seeds)).choices(range(10, 10_000), k=size)


def _seconds(run: Run, work: Work) -> float:
    prompts, lengths = [_prompt(size) for size, _ in work], [answer for _, answer in work]
    began = time.perf_counter()
    if run(prompts, lengths) != lengths:
        raise SystemExit("an answer has the wrong length")
    return time.perf_counter() - began


@dataclass
class _Bench:
    checkpoint: Checkpoint
    folder: Path
    adapter: Path
    repeats: int
    off: list[str]

    def rows(self, *, generate: bool) -> Rows:
        free = _free_gib()
        for cache in ("cold", "cached"):
            began = time.perf_counter()
            with self._load() as model:
                model.complete("w1", max_tokens=1)
                yield f"load and first token, {cache}", f"{time.perf_counter() - began:.1f} s"
                if cache == "cached":
                    yield from self._memory(model, free)
                    yield from self._speed(model)
                    yield from self._options(model)
                    if generate and not self.checkpoint.is_fp8:  # That needs the hub's kernels.
                        yield from self._beside_generate(model)
                    yield from self._speculation(model)
        _free_gib()
        # An engine's memory is freed only with its process.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            yield "a draft's cost", process.submit(self._draft_cost).result()

    def _load(self, *, speculation: bool = False, **more: Any) -> sdk.LocalModel:
        _free_gib()
        options: Any = dict.fromkeys(self.off, False) | {"speculation": speculation}
        return sdk.load(self.folder, engine="torch", options=options, **more)

    def _beside(self, title: str, plain: Run, other: Run) -> str:
        """How fast `other` is, after a round in which neither is timed."""
        sides = {"plain": plain, "other": other}
        runs = {side: functools.partial(_seconds, run, WORKS[title]) for side, run in sides.items()}
        found = interleave(runs, 1 + self.repeats)
        return ratio(found["plain"][1:], found["other"][1:])

    def _memory(self, model: sdk.Model, free: float) -> Rows:
        """The worker holds what a work took, until it has been idle."""
        yield "memory, loaded", f"{free - _free_gib():.1f} GiB"
        system = {"system": _spell(_prompt(_SYSTEM_TOKENS))}
        for title, options in (("chats", {}), ("shared", system)):
            seconds = _seconds(_through(model, **options), WORKS[title])
            used = free - _free_gib()
            time.sleep(_IDLE_SECONDS)
            idle = free - _free_gib()
            yield f"memory, {title}", f"{used:.1f} GiB in {seconds:.1f} s, then {idle:.1f} GiB idle"

    def _speed(self, model: sdk.Model) -> Rows:
        for title in ("one", "long", "many"):
            work = WORKS[title]
            median = statistics.median(_seconds(_through(model), work) for _ in range(self.repeats))
            tokens = work[0][0] if title == "long" else sum(answer for _, answer in work)
            figure = f"{tokens / median:,.0f} tokens/s"
            if self.checkpoint.kind in ("llama", "qwen3"):
                figure += f", {_least_seconds(self.checkpoint, work) / median:.0%} of the limit"
            yield title, figure

    def _options(self, model: sdk.Model) -> Rows:
        time.sleep(_IDLE_SECONDS)
        with self._load(adapters={"a": self.adapter}) as adapted:
            others = {
                "top_p": _through(model, temperature=0.7, top_p=0.9),
                "a grammar": _through(model, output=_ANY_STRING),
                "an adapter": _through(adapted, adapter="a"),
            }
            for (name, other), title in itertools.product(others.items(), ("one", "chats")):
                yield f"{title}, with {name}", self._beside(title, _through(model), other)

    def _beside_generate(self, model: sdk.Model) -> Rows:
        plain = _generate(self.folder)
        for title in ("one", "long"):
            yield f"{title}, beside generate", self._beside(title, plain, _through(model))

    def _speculation(self, model: sdk.Model) -> Rows:
        """A bias makes every draft right, and a high temperature leaves nothing to draft."""
        with self._load(speculation=True) as drafting:
            for name, options in (("repeats", _REPEATING), ("is new", {"temperature": 2})):
                sides = (_through(each, **options) for each in (model, drafting))
                yield f"speculation, where the answer {name}", self._beside("answer", *sides)

    def _draft_cost(self) -> str:
        """The engine's `DraftCost`, from steps whose drafts are all accepted."""
        from sdk._engines.torch.engine import load

        config = EngineConfig(
            path=self.folder,
            dtype="bfloat16",
            context_length=4096,
            may_shrink_context=False,
            trust_remote_code=False,
            options=dict.fromkeys(self.off, False),
        )
        engine, ids = load(config), itertools.count()
        if (assumed := engine.facts.draft_cost) is None:
            return "it takes no drafts"

        def seconds(size: int) -> float:
            request = TokenRequest(
                id=(id_ := next(ids)),
                prompt=_prompt(500),
                max_tokens=2048,
                stop_tokens=frozenset(),
                sampling=Sampling(temperature=0, seed=0, logit_bias=_REPEATING["logit_bias"]),
                logprobs=None,
            )
            drafts = {id_: [_FAVOURITE] * size} if size else {}
            engine.add(request)
            while len(engine.step(drafts)) != 1 + size:
                pass
            began = time.perf_counter()
            for _ in range(_DRAFT_STEPS):
                engine.step(drafts)
            taken = time.perf_counter() - began
            engine.remove(id_)
            return taken

        sides = {str(size): functools.partial(seconds, size) for size in (0, *_DRAFT_SIZES)}
        plain, *drafted = map(statistics.median, interleave(sides, self.repeats).values())
        slope, fixed = statistics.linear_regression(_DRAFT_SIZES, [s / plain - 1 for s in drafted])
        return f"DraftCost({fixed:.2f}, {slope:.3f}); the engine has {assumed}"


def _rows(name: str, given: argparse.Namespace) -> Iterator[list[str]]:
    with tempfile.TemporaryDirectory() as temporary:
        folder, adapter = Path(temporary, "model"), Path(temporary, "adapter")
        for cache in ("TORCHINDUCTOR_CACHE_DIR", "TRITON_CACHE_DIR"):  # The first load is cold.
            os.environ[cache] = str(Path(temporary, cache))
        save(CHECKPOINTS[name], folder, adapter)
        bench = _Bench(CHECKPOINTS[name], folder, adapter, given.repeats, given.no)
        for row in bench.rows(generate=given.generate):
            print(f"  {name}: {': '.join(row)}", flush=True)  # A later failure loses nothing.
            yield [name, *row]


def _show_fallbacks() -> None:
    handler, log = logging.StreamHandler(), logging.getLogger("sdk.engine")
    words = re.compile(" is off |no CUDA graph|recompile_limit|Out of memory")
    handler.addFilter(lambda record: bool(words.search(record.getMessage())))
    log.addHandler(handler)
    log.setLevel(logging.INFO)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("shapes", nargs="*", default=[*CHECKPOINTS], help=", ".join(CHECKPOINTS))
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--generate", action="store_true")
    parser.add_argument("--no", action="append", default=[])
    given = parser.parse_args()
    versions = f"torch {torch.__version__}, transformers {transformers.__version__}"
    print(torch.cuda.get_device_name(), hardware(), versions, sep="; ")
    _card()
    _show_fallbacks()
    rows = [row for name in given.shapes for row in _rows(name, given)]
    print_table(["Shape", "Work", "Result"], rows)


if __name__ == "__main__":
    main()
