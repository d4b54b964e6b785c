"""The torch engine on a CUDA GPU, beside the card's own limit. It downloads nothing.

python -m benchmarks.engines.cuda [--repeats N] [--generate] [--no OPTION]... [SHAPE...]

Each model has a real one's shape and random bfloat16 weights. Such a model repeats itself, so
speculation is off. `--no compile` turns off that option of the engine.
"""

import argparse
import asyncio
import functools
import itertools
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeAlias

import tokenizers
import torch
import transformers

import sdk
from benchmarks.measuring import hardware, interleave, print_table, ratio


class Shape(NamedTuple):
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int


_EXPERTS = {"num_experts": 128, "num_experts_per_tok": 8, "moe_intermediate_size": 768}
SHAPES: dict[str, tuple[str, Shape, dict[str, Any]]] = {
    "0.6B": ("qwen3", Shape(151936, 1024, 3072, 28, 16, 8, 128), {"tie_word_embeddings": True}),
    "8B": ("llama", Shape(128256, 4096, 14336, 32, 32, 8, 128), {}),
    "hybrid-9B": ("qwen3_5_text", Shape(248320, 4096, 12288, 32, 16, 4, 256), {}),
    "moe-quarter": ("qwen3_moe", Shape(151936, 2048, 6144, 12, 32, 4, 128), _EXPERTS),
}
Work: TypeAlias = list[tuple[int, int]]
"""The tokens of each prompt, and of its answer."""

_draw = random.Random(0).randint
WORKS: dict[str, Work] = {
    "one": [(32, 128)],
    "long": [(16000, 1)],
    "many": [(_draw(100, 1024), _draw(50, 256)) for _ in range(256)],
}

Run: TypeAlias = Callable[[list[list[int]], list[int]], list[int]]
"""Continues each prompt by that many tokens, and counts the tokens that came."""


def _save(name: str, folder: str) -> None:
    kind, shape, more = SHAPES[name]
    config = transformers.AutoConfig.for_model(
        kind, max_position_embeddings=32768, **shape._asdict(), **more
    )
    torch.manual_seed(0)
    with torch.device("cuda"):
        model = transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
    model.save_pretrained(folder)
    words = {f"w{number}": number for number in range(shape.vocab_size)}
    backend = tokenizers.Tokenizer(tokenizers.models.WordLevel(words, "w0"))
    backend.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    transformers.PreTrainedTokenizerFast(tokenizer_object=backend).save_pretrained(folder)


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

    square = torch.randn(8192, 8192, device="cuda", dtype=torch.bfloat16)
    large = square.repeat(8, 1)
    return 2 * large.nbytes / seconds(large.clone), 2 * 8192**3 / seconds(lambda: square @ square)


def _least_seconds(shape: Shape, work: Work) -> float:
    """For a dense model with full attention, if every request starts at once."""
    bandwidth, rate = _card()
    queries, keys = (n * shape.head_dim for n in shape[4:6])
    layer = shape.hidden_size * (3 * shape.intermediate_size + 2 * (queries + keys))
    body = shape.num_hidden_layers * layer
    weights = body + shape.vocab_size * shape.hidden_size
    prefill = sum(2 * size * (body + shape.num_hidden_layers * queries * size) for size, _ in work)
    total = prefill / rate
    for step in range(1, max(answer for _, answer in work)):
        lengths = [prompt + step for prompt, answer in work if answer > step]
        total += 2 * weights * max(1 / bandwidth, len(lengths) / rate)
        total += 4 * shape.num_hidden_layers * keys * sum(lengths) / bandwidth
    return total


def _through(model: sdk.Model, temperature: float, top_p: float) -> Run:
    async def one(prompt: list[int], length: int) -> int:
        text = " ".join(f"w{token}" for token in prompt)
        reply = await model.aio.complete(
            text, max_tokens=length, temperature=temperature, top_p=top_p, ignore_eos=True
        )
        return len(reply.token_ids or [])

    async def run(prompts: list[list[int]], lengths: list[int]) -> list[int]:
        return await asyncio.gather(*map(one, prompts, lengths))

    return lambda prompts, lengths: asyncio.run(run(prompts, lengths))


def _generate(folder: str) -> Run:
    """For one request."""
    torch.backends.cuda.enable_cudnn_sdp(False)  # As the engine has it; each new length is slow.
    model: Any = transformers.AutoModelForCausalLM.from_pretrained(
        folder, device_map="cuda", use_kernels=False
    )

    def run(prompts: list[list[int]], lengths: list[int]) -> list[int]:
        inputs = torch.tensor(prompts, device="cuda")
        output = model.generate(
            inputs, do_sample=False, max_new_tokens=lengths[0], eos_token_id=None
        )
        return [len(output[0, inputs.shape[1] :].tolist())]

    return run


_seeds = itertools.count()


def _seconds(run: Run, work: Work) -> float:
    """Every round has new prompts, so no prefix is reused."""
    rng, lengths = random.Random(next(_seeds)), [answer for _, answer in work]
    prompts = [rng.choices(range(10, 10_000), k=size) for size, _ in work]
    began = time.perf_counter()
    if run(prompts, lengths) != lengths:
        raise SystemExit("an answer has the wrong length")
    return time.perf_counter() - began


def _rows(name: str, repeats: int, off: list[str], *, generate: bool) -> Iterator[list[str]]:
    options: Any = dict.fromkeys(["speculation", *off], False)
    kind, shape, _ = SHAPES[name]
    with tempfile.TemporaryDirectory() as folder:
        _save(name, folder)
        _card()
        torch.cuda.empty_cache()
        plain = {"generate": _generate(folder)} if generate else {}
        began = time.perf_counter()
        with sdk.load(folder, engine="torch", options=options) as model:
            model.complete("w1", max_tokens=1)
            yield [name, "load", f"{time.perf_counter() - began:.1f} s", "", "", ""]
            ours = {"greedy": _through(model, 0, 1), "sampled": _through(model, 0.7, 0.9)}
            for title, work in WORKS.items():
                sides = ours | plain if len(work) == 1 else ours
                runs = {side: functools.partial(_seconds, run, work) for side, run in sides.items()}
                found = interleave(runs, repeats)
                median = statistics.median(found["greedy"])
                tokens = work[0][0] if title == "long" else sum(answer for _, answer in work)
                is_dense = kind in ("llama", "qwen3")
                yield [
                    *(name, title, f"{tokens / median:,.0f}"),
                    f"{_least_seconds(shape, work) / median:.0%}" if is_dense else "",
                    ratio(found["greedy"], found["sampled"]),
                    ratio(found["generate"], found["greedy"]) if "generate" in found else "",
                ]


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("shapes", nargs="*", default=SHAPES, help=", ".join(SHAPES))
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--generate", action="store_true")
    parser.add_argument("--no", action="append", default=[])
    given = parser.parse_args()
    versions = f"torch {torch.__version__}, transformers {transformers.__version__}"
    print(torch.cuda.get_device_name(), hardware(), versions, sep="; ")
    tables = (_rows(n, given.repeats, given.no, generate=given.generate) for n in given.shapes)
    head = ["Shape", "Work", "Tokens/s", "Of the limit", "With top_p", "Beside generate"]
    print_table(head, itertools.chain.from_iterable(tables))


if __name__ == "__main__":
    main()
