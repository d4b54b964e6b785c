"""The llama.cpp engine beside `llama_cpp.Llama`. Run it in llama.cpp's environment:

python -m benchmarks.engines.llamacpp [--repeats N] [WORK...]

Both sides have the same file and threads. No round can reuse more of an earlier one than the
template's first lines.
"""

import argparse
import asyncio
import contextlib
import functools
import inspect
import itertools
import json
import statistics
import textwrap
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import huggingface_hub
import llama_cpp
import pydantic

import sdk
from benchmarks.engines.gguf_files import convert
from benchmarks.engines.sides import CONTEXT, LARGER_MODEL
from benchmarks.engines.throughput import WORKS as ON_TORCH
from benchmarks.engines.throughput import text_of
from benchmarks.measuring import ROOT, hardware, interleave, print_table, ratio
from sdk._engines.cores import physical_cores

_TOPICS = ["volcanoes", "chess", "bread", "the moon", "bees", "jazz", "glaciers", "paper", "tides"]
_PASSAGE = " ".join((inspect.getdoc(textwrap.TextWrapper) or "").split()[:130])


class Person(pydantic.BaseModel):
    name: str
    born: int
    city: str
    occupation: str
    hobbies: list[str] = pydantic.Field(max_length=3)


class Call(NamedTuple):
    text: str
    max_tokens: int
    is_chat: bool = True
    """Otherwise the text is continued, to the full length."""
    is_typed: bool = False


class Work(NamedTuple):
    calls: Callable[[int], list[Call]]
    """For a round."""
    ours: str
    beside: str = "Llama"
    outtype: str = "q8_0"


def _continuing(sizes: list[tuple[int, int]]) -> Callable[[int], list[Call]]:
    return lambda round_: [
        Call(text_of(prompt, (round_, row)), answer, is_chat=False)
        for row, (prompt, answer) in enumerate(sizes)
    ]


def _asking(question: str, max_tokens: int, *, typed: bool = False) -> Callable[[int], list[Call]]:
    def calls(round_: int) -> list[Call]:
        text = question.replace("TOPIC", _TOPICS[round_ % len(_TOPICS)])
        return [Call(f"{round_}. {text}", max_tokens, is_typed=typed)]

    return calls


_ONE, _UNEVEN = ON_TORCH["one"].sizes, ON_TORCH["uneven"].sizes[:16]
_COPY = f"Repeat this text exactly, word for word:\n\n{_PASSAGE}"
# Answers to random words repeat themselves, which would flatter speculation.
WORKS = {
    "one-bf16": Work(_continuing(_ONE), "no speculation", outtype="bf16"),
    "one": Work(_continuing(_ONE), "no speculation"),
    "copying": Work(_asking(_COPY, 160), "sdk"),
    "fresh": Work(_asking("Tell me about TOPIC.", 128), "sdk", beside="no speculation"),
    "uneven": Work(_continuing(_UNEVEN), "no speculation"),
    "uneven-short": Work(_continuing([(p // 8 + 8, a) for p, a in _UNEVEN]), "no speculation"),
    "typed": Work(_asking("Invent a person who likes TOPIC, as JSON.", 200, typed=True), "sdk"),
}

Run: TypeAlias = Callable[[list[Call]], int]
"""Answers greedily, and counts the tokens."""


@functools.cache
def gguf_file(outtype: str) -> Path:
    path = ROOT / ".cache" / f"{Path(LARGER_MODEL).name}-{outtype.upper()}.gguf"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        patterns = ["*.json", "*.txt", "*.safetensors"]
        folder = huggingface_hub.snapshot_download(LARGER_MODEL, allow_patterns=patterns)
        convert(folder, path, outtype)
    return path


@contextlib.contextmanager
def _through_sdk(path: Path, *, speculation: bool) -> Iterator[Run]:
    async def answer(call: Call) -> int:
        options: dict[str, Any] = {"max_tokens": call.max_tokens, "temperature": 0}
        if call.is_typed:
            options["output"] = Person
        reply: sdk.Reply[Any] = await (
            model.aio.chat(call.text, **options)
            if call.is_chat
            else model.aio.complete(call.text, ignore_eos=True, **options)
        )
        # `Llama` does not count a stop token.
        return len(reply.token_ids or []) - (reply.finish_reason == "stop")

    async def run(calls: list[Call]) -> int:
        return sum(await asyncio.gather(*map(answer, calls)))

    options: sdk.LlamaCppOptions = {"threads": physical_cores(), "speculation": speculation}
    with sdk.load(path, engine="llamacpp", context_length=CONTEXT, options=options) as model:
        yield lambda calls: asyncio.run(run(calls))


@contextlib.contextmanager
def _llama(path: Path) -> Iterator[Run]:
    threads = physical_cores()
    llama = llama_cpp.Llama(
        str(path), n_ctx=CONTEXT, n_threads=threads, n_threads_batch=threads, verbose=False
    )

    def answer(call: Call) -> int:
        if not call.is_chat:
            tokens = llama.generate(llama.tokenize(call.text.encode()), temp=0)
            kept = list(itertools.islice(tokens, call.max_tokens))
            llama.detokenize(kept)
            return len(kept)
        options: dict[str, Any] = {"max_tokens": call.max_tokens, "temperature": 0}
        if call.is_typed:
            schema = Person.model_json_schema()
            options["response_format"] = {"type": "json_object", "schema": schema}
        reply: Any = llama.create_chat_completion(
            [{"role": "user", "content": call.text}], **options
        )
        if call.is_typed:
            Person(**json.loads(reply["choices"][0]["message"]["content"]))
        return int(reply["usage"]["completion_tokens"])

    with contextlib.closing(llama):
        yield lambda calls: sum(map(answer, calls))


def _speed(run: Run, work: Work) -> Callable[[], float]:
    rounds = itertools.count()

    def once() -> float:
        """Tokens of answers a second, with the time for their prompts counted in."""
        calls, began = work.calls(next(rounds)), time.perf_counter()
        return run(calls) / (time.perf_counter() - began)

    run([Call("Hello", 4)])
    return once


def _row(title: str, repeats: int) -> list[str]:
    work = WORKS[title]
    path = gguf_file(work.outtype)
    with contextlib.ExitStack() as stack:
        sides = {}
        for name in (work.ours, work.beside):
            side = (
                _llama(path) if name == "Llama" else _through_sdk(path, speculation=name == "sdk")
            )
            sides[name] = _speed(stack.enter_context(side), work)
        ours, other = interleave(sides, repeats).values()
    medians = [f"{statistics.median(speeds):.1f}" for speeds in (ours, other)]
    return [title, medians[0], work.beside, medians[1], ratio(ours, other)]


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("works", nargs="*", default=WORKS, help=", ".join(WORKS))
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    print(hardware(), f"llama-cpp-python {llama_cpp.__version__}", sep="; ")
    rows = (_row(title, arguments.repeats) for title in arguments.works)
    print_table(["Work", "Tokens/s", "Beside", "Tokens/s", "Speed"], rows)


if __name__ == "__main__":
    main()
