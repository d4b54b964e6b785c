"""What continuous batching earns on a tiny Qwen3.5 with random weights. In torch's environment:

python -m benchmarks.engines.hybrid [REPEATS]

Its weights are few, so this measures the cost of a step and not that of reading a real model.
"""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import torch
import transformers

import sdk
from benchmarks.engines.sides import MODEL
from benchmarks.measuring import hardware, interleave, print_table, ratio

REQUESTS, PROMPT_WORDS, ANSWER_TOKENS = 16, 32, 64
_WORDS = ["the", "cat", "sat", "on", "a", "mat", "and", "dog", "ran", "to", "it", "with"]
_DRAW = random.Random(0)  # Prompts are never repeated, so none is found in the prefix cache.


def _save(folder: Path) -> None:
    """Three Gated DeltaNet layers to each attention layer, as the real models have."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    config = transformers.AutoConfig.for_model(
        "qwen3_5_text",
        vocab_size=len(tokenizer),
        hidden_size=128,
        intermediate_size=384,
        num_hidden_layers=8,
        num_attention_heads=4,
        num_key_value_heads=2,
        head_dim=32,
        linear_key_head_dim=32,
        linear_value_head_dim=32,
        linear_num_key_heads=2,
        linear_num_value_heads=4,
    )
    torch.manual_seed(0)
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)


async def _tokens_per_second(model: sdk.Model, at_once: int) -> float:
    prompts = [" ".join(_DRAW.choices(_WORDS, k=PROMPT_WORDS)) for _ in range(REQUESTS)]
    tokens, began = 0, time.perf_counter()
    for first in range(0, REQUESTS, at_once):
        calls = (
            model.aio.complete(prompt, max_tokens=ANSWER_TOKENS, temperature=0, ignore_eos=True)
            for prompt in prompts[first : first + at_once]
        )
        tokens += sum(len(reply.token_ids or ()) for reply in await asyncio.gather(*calls))
    return tokens / (time.perf_counter() - began)


def _measure(model: sdk.Model, at_once: int) -> float:
    return asyncio.run(_tokens_per_second(model, at_once))


def main(repeats: str = "5") -> None:
    with tempfile.TemporaryDirectory() as folder:
        _save(Path(folder))
        with sdk.load(folder, engine="torch") as model:
            _measure(model, REQUESTS)
            sides = {f"{n} at once": partial(_measure, model, n) for n in (REQUESTS, 1)}
            speeds = interleave(sides, int(repeats))
    medians = [f"{statistics.median(values):.0f}" for values in speeds.values()]
    print(hardware(), end="\n\n")
    head = [*(f"tokens/s, {side}" for side in speeds), "throughput"]
    print_table(head, [[*medians, ratio(*speeds.values())]])


if __name__ == "__main__":
    main(*sys.argv[1:])
