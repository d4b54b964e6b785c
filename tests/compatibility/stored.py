"""The jobs and values that each release stores in its folder under `releases/`.

`python -m tests.compatibility.stored FOLDER`, in torch's environment, writes them with whichever
`sdk` it imports. An earlier release has only some of them. A job is stopped half way. Never write
a release's folder again.
"""

import contextlib
import functools
import json
import re
import struct
import sys
import tempfile
import typing
from decimal import Decimal
from pathlib import Path

from click.testing import CliRunner
from pydantic import AliasChoices, BaseModel, Field

import sdk
from sdk._cli import main
from tests.models import SMOL
from tests.support.scripted import Answer, Scripted, says

PROMPTS = ["Name a colour.", [{"role": "user", "content": "Name a fruit."}], "Say é.", "Count."]
DONE = 2
TEMPLATE = "{% for m in messages %}{{ m.role }}: {{ m.content }}\n{% endfor %}assistant:"
_FILES = ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")


class City(BaseModel):
    name: str


class Place(typing.TypedDict):
    city: str


class Visit(BaseModel):
    name: str = Field(validation_alias=AliasChoices("name", "title"))
    code: str = Field("0000", pattern=r"^\d{4}$")
    days: int = Field(1, ge=1)


def pay(account: str, amount: Decimal, to: list[Place], times: int = Field(ge=1)) -> None:
    """Pay it.

    Args:
        amount: In euros.
    """


def weather(city: str, days: int = 1) -> str:
    """Look up the weather."""


LOCAL = {"max_tokens": 6, "temperature": 0, "logprobs": 1, "stop": "zz", "concurrency": 1}
# With the other two, every option that the first release saved.
SERVED = {
    "max_tokens": 9,
    "temperature": 1,
    "top_p": 0.9,
    "top_k": 0,
    "min_p": 0.01,
    "repetition_penalty": 1.1,
    "seed": 0,
    "stop": ["!"],
    "reasoning_effort": "low",
    "template_args": {"style": ["é", 1.0]},
    "extra_body": {"user": "me"},
    "tools": [weather],
    "tool_choice": "none",
    "output": City,
    "timeout": 60,
    "concurrency": 1,
}
RAW = {"raw": True, "ignore_eos": True, "concurrency": 1}
# The second release's options and types.
TYPED = {
    "system": "Be brief.",
    "thinking": False,
    "presence_penalty": 0.5,
    "frequency_penalty": -0.5,
    "logit_bias": {7: 1.5},
    "tools": [functools.partial(pay, account="mine"), {"name": "f", "input_schema": {"a": 1}}],
    "tool_choice": "none",
    "output": Visit,
    "concurrency": 1,
}
SERVED_JOBS = {
    "server": (PROMPTS, SERVED),
    "server-raw": (["a", "b", "c", "d"], RAW),
    "server-typed": (PROMPTS, TYPED),
}
LOCAL_JOBS = {
    "folder": LOCAL,
    "folder-adapter": LOCAL | {"adapter": "tuned", "prefill": "Well,", "min_tokens": 2},
    "folder-regex": {"output": re.compile(r"\d{2}[a-z]", re.IGNORECASE), "concurrency": 1},
    "folder-labels": {"labels": ["colour", "fruit"], "concurrency": 1},
}

TABLES = ["table.csv", "table.xlsx"]
# Later releases stop at such titles, in a new job: they could be a header and a row.
ROWS = [["Author", "Ann"], ["Month", "May"], [], ["kind", "prompt"]]
ROWS += [["a", "Où est le café ?"], ["b", "Größe: 5 €"], ["c", "Très bien."]]
FLAGS = ["--template", "{kind}: {prompt}", "--system", "Hm.", "--seed", "1", "--concurrency", "1"]

CALL = sdk.testing.call(weather, city="Oslo")


def answer(seen):
    return says(City(name=seen.prompt).model_dump_json())


def load_folder(folder, **options):
    """A folder whose bytes are the same on every machine, wherever it is."""
    from huggingface_hub import hf_hub_download

    for name in _FILES:
        Path(folder, name).symlink_to(hf_hub_download(SMOL, name))
    return sdk.load(folder, engine="torch", dtype="float32", chat_template=TEMPLATE, **options)


def load_adapter(folder):
    return sdk.load(save_adapter(folder), engine="torch", dtype="float32", chat_template=TEMPLATE)


def save_adapter(folder):
    """For `SMOL`. It is written by hand, so that no library's release changes its bytes."""
    key, size = "base_model.model.model.layers.0.self_attn.q_proj.lora_", 4 * 576
    tensors = {
        f"{key}A.weight": {"dtype": "F32", "shape": [1, 576], "data_offsets": [0, size]},
        f"{key}B.weight": {"dtype": "F32", "shape": [576, 1], "data_offsets": [size, 2 * size]},
    }
    header = json.dumps(tensors).ljust(512).encode()
    values = struct.pack("<1152f", *(n % 7 / 8 for n in range(1152)))
    config = {"peft_type": "LORA", "r": 1, "lora_alpha": 1, "target_modules": ["q_proj"]}
    config |= {"layers_to_transform": [0], "base_model_name_or_path": SMOL}
    folder.mkdir()
    (folder / "adapter_config.json").write_text(json.dumps(config))
    (folder / "adapter_model.safetensors").write_bytes(struct.pack("<Q", 512) + header + values)
    return folder


def run_command(server, folder, name):
    """`sdk batch` on one of `TABLES`. Its checkpoint is in `folder`."""
    import openpyxl

    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, name)
        if path.suffix == ".csv":
            path.write_bytes("\r\n".join(map(",".join, ROWS)).encode("cp1252"))
        else:
            book = openpyxl.Workbook()
            for row in ROWS:
                book.active.append(row)
            book.save(path)
        arguments = ["batch", str(path), "--out", str(folder / f"{name}.jsonl")]
        return CliRunner().invoke(main, [*arguments, "--url", server.url, *FLAGS])


def _begin(model, prompts, path, options):
    def interrupted():
        yield from prompts[:DONE]
        raise KeyboardInterrupt

    with contextlib.suppress(KeyboardInterrupt):
        model.batch(interrupted(), checkpoint=path, **options)


def _write_local_jobs(folder, scratch):
    with load_folder(scratch, adapters={"tuned": save_adapter(scratch / "tuned")}) as model:
        for name, options in LOCAL_JOBS.items():
            _begin(model, PROMPTS, folder / f"{name}.checkpoint", options)
    with load_adapter(scratch / "adapter") as model:
        _begin(model, PROMPTS, folder / "adapter.checkpoint", LOCAL)
        reply = model.chat("Name a city.", output=City, logprobs=1, max_tokens=40, temperature=0)
    (folder / "reply-typed.json").write_text(json.dumps(reply.to_dict()) + "\n")


def _write_commands(folder, server):
    server.otherwise = lambda _: Answer({"error": {"message": "the key has expired"}}, 401)
    for name in TABLES:
        server.queue = [says("one"), says("two")]
        assert run_command(server, folder, name).exit_code == 1


def _write(folder):
    with tempfile.TemporaryDirectory() as scratch:
        _write_local_jobs(folder, Path(scratch))
    with Scripted() as server, sdk.connect(server.url) as model:
        server.otherwise = answer
        for name, (prompts, options) in SERVED_JOBS.items():
            _begin(model, prompts, folder / f"{name}.checkpoint", options)
        _write_commands(folder, server)
    said = sdk.testing.Response("Wait.", reasoning="Hm é.", tool_calls=[CALL])
    reply = sdk.testing.model([said]).chat("Is it cold?", tools=[weather])
    (folder / "reply-call.json").write_text(json.dumps(reply.to_dict()) + "\n")


if __name__ == "__main__":
    _write(Path(sys.argv[1]))
