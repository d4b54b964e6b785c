"""The first token about a picture, beside an engine's own library. Run it in its environment:

python -m benchmarks.engines.images [--engine NAME] [--repeats N] [--model FOLDER] [PICTURE...]

Every side has the same weights and threads, and each round has a new picture. MLX's build for
Linux has the reference BLAS, which takes minutes for a picture, so preload OpenBLAS there.
"""

import argparse
import atexit
import contextlib
import functools
import importlib
import io
import itertools
import json
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

import huggingface_hub
import transformers
from PIL import Image

import sdk
from benchmarks.engines.gguf_files import convert
from benchmarks.measuring import ROOT, hardware, interleave, print_table, ratio
from benchmarks.serve.servers import started
from sdk._engines.cores import physical_cores

MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
PICTURES = {"banner": (400, 100), "photo": (4000, 3000)}
QUESTIONS = ["What is in this picture?", "Which colour is the most common here?"]
_CONTEXT = 2048

Ask: TypeAlias = Callable[[bytes, str], object]
"""Gets the first token of the answer to a question about a JPEG file."""


def _picture(size: tuple[int, int], seed: int) -> bytes:
    blots = Image.frombytes("RGB", (40, 30), random.Random(seed).randbytes(3600))
    blots.resize(size, Image.Resampling.BICUBIC).save(file := io.BytesIO(), "JPEG", quality=90)
    return file.getvalue()


def _gguf_file(folder: Path) -> Path:
    """In Q8_0, with its projector beside it."""
    path = ROOT / ".cache" / f"benchmark-images-{folder.name}" / "model-Q8_0.gguf"
    path.parent.mkdir(parents=True, exist_ok=True)
    for file, flags in ((path, []), (path.with_name(f"mmproj-{path.name}"), ["--mmproj"])):
        if not file.exists():
            convert(folder, file, "q8_0", *flags)
    return path


def _transformers(folder: Path, threads: int) -> Ask:
    importlib.import_module("torch").set_num_threads(threads)
    library: Any = transformers
    processor = library.AutoProcessor.from_pretrained(folder)
    model = library.AutoModelForImageTextToText.from_pretrained(folder, dtype="bfloat16")

    def ask(file: bytes, question: str) -> object:
        picture = {"type": "image", "image": Image.open(io.BytesIO(file))}
        inputs = processor.apply_chat_template(
            [{"role": "user", "content": [picture, {"type": "text", "text": question}]}],
            add_generation_prompt=True,
            tokenize=True,
            return_dict=True,
            return_tensors="pt",
        )
        return model.generate(**inputs.to(model.dtype), max_new_tokens=1, do_sample=False)

    return ask


def _llama(path: Path, threads: int) -> Ask:
    import llama_cpp
    from llama_cpp.llama_chat_format import MTMDChatHandler

    llama: Any = llama_cpp.Llama(
        str(path),
        chat_handler=MTMDChatHandler(str(path.with_name(f"mmproj-{path.name}")), verbose=False),
        n_ctx=_CONTEXT,
        n_threads=threads,
        n_threads_batch=threads,
        flash_attn=True,  # As the SDK has it. Its own default is slower.
        verbose=False,
    )
    atexit.register(llama.close)
    return lambda file, question: llama.create_chat_completion(
        [{"role": "user", "content": [sdk.image(file), {"type": "text", "text": question}]}],
        max_tokens=1,
        temperature=0,
    )


def _mlx_vlm(folder: Path, _: int) -> Ask:
    import mlx.core as mx

    library = importlib.import_module("mlx_vlm")
    model, processor = library.load(str(folder))
    model.set_dtype(mx.float32)

    def ask(file: bytes, question: str) -> object:
        prompt = library.apply_chat_template(processor, model.config, question, num_images=1)
        pictures = [Image.open(io.BytesIO(file))]
        return next(library.stream_generate(model, processor, prompt, pictures, max_tokens=1))

    return ask


DIRECT = {
    "torch": ("transformers", _transformers),
    "llamacpp": ("llama-cpp-python", _llama),
    "mlx": ("mlx-vlm", _mlx_vlm),
}


def _through(model: sdk.Model, file: bytes, question: str) -> object:
    messages: list[sdk.Message] = [{"role": "user", "content": [sdk.image(file), question]}]
    return model.chat(messages, max_tokens=1, temperature=0)


@contextlib.contextmanager
def _sides(engine: Any, folder: Path, threads: int) -> Iterator[dict[str, Ask]]:
    source = _gguf_file(folder) if engine == "llamacpp" else folder
    options: Any = {} if engine == "mlx" else {"threads": threads}
    dtype: Any = {"torch": "bfloat16", "mlx": "float32"}.get(engine, "auto")
    flags = [f"--option={name}={json.dumps(value)}" for name, value in options.items()]
    flags += ["--engine", engine, "--dtype", dtype]
    library, direct = DIRECT[engine]
    with (
        sdk.load(source, engine=engine, dtype=dtype, options=options) as local,
        started([sys.executable, "-m", "sdk", "serve", source, *flags]) as (url, _),
        sdk.connect(url, api_key="", timeout=3600) as served,
    ):
        yield {
            library: direct(source, threads),
            "sdk.load": functools.partial(_through, local),
            "sdk serve": functools.partial(_through, served),
        }


def _rows(title: str, sides: dict[str, Ask], repeats: int) -> Iterator[list[str]]:
    library, *ours = sides

    def timed(name: str) -> Callable[[], list[float]]:
        seeds = itertools.count()

        def once() -> list[float]:
            file, seconds = _picture(PICTURES[title], next(seeds)), []
            for question in QUESTIONS[:1] if name == library else QUESTIONS:
                began = time.perf_counter()
                sides[name](file, question)
                seconds.append(time.perf_counter() - began)
            return seconds

        return once

    rounds = interleave({name: timed(name) for name in sides}, repeats)
    theirs = [first for (first,) in rounds[library]]
    for name in ours:
        first, second = zip(*rounds[name], strict=True)
        times = ", ".join(f"{statistics.median(each):.2f}" for each in (theirs, first, second))
        yield [title, name, library, times, ratio(theirs, first), ratio(first, second)]


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("pictures", nargs="*", help=", ".join(PICTURES))
    parser.add_argument("--engine", choices=DIRECT, default="torch")
    parser.add_argument("--model", type=Path, help=f"in place of {MODEL}")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--threads", type=int, default=physical_cores())
    given = parser.parse_args()
    patterns = ["*.json", "*.txt", "model.safetensors"]
    folder = given.model or Path(huggingface_hub.snapshot_download(MODEL, allow_patterns=patterns))
    with _sides(given.engine, folder, given.threads) as sides:
        for ask in sides.values():
            ask(_picture(PICTURES["banner"], -100), QUESTIONS[0])
        titles = given.pictures or PICTURES
        rows = [row for title in titles for row in _rows(title, sides, given.repeats)]
    print(hardware())
    seconds = "Seconds: other, SDK, second question"
    print_table(["Picture", "Through", "Beside", seconds, "Speed", "Second question"], rows)


if __name__ == "__main__":
    main()
