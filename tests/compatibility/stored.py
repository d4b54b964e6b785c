"""The jobs and values that each release stores in its folder under `releases/`.

`python -m tests.compatibility.stored FOLDER`, in torch's environment, writes them with whichever
`sdk` it imports. A job is stopped half way. Never write a release's folder again.
"""

import contextlib
import pickle
import sys
import tempfile
from pathlib import Path

from pydantic import BaseModel

import sdk
from tests.models import SMOL
from tests.support.scripted import Scripted, says

PROMPTS = ["Name a colour.", [{"role": "user", "content": "Name a fruit."}], "Say é.", "Count."]
DONE = 2
TEMPLATE = "{% for m in messages %}{{ m.role }}: {{ m.content }}\n{% endfor %}assistant:"
_FILES = ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")


class City(BaseModel):
    name: str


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
SERVED_JOBS = {"server": (PROMPTS, SERVED), "server-raw": (["a", "b", "c", "d"], RAW)}


def answer(seen):
    return says(City(name=seen.prompt).model_dump_json())


def load_folder(folder):
    """A folder whose bytes are the same on every machine, wherever it is."""
    from huggingface_hub import hf_hub_download

    for name in _FILES:
        Path(folder, name).symlink_to(hf_hub_download(SMOL, name))
    return sdk.load(folder, engine="torch", dtype="float32", chat_template=TEMPLATE)


def _begin(model, prompts, path, options):
    def interrupted():
        yield from prompts[:DONE]
        raise KeyboardInterrupt

    with contextlib.suppress(KeyboardInterrupt):
        model.batch(interrupted(), checkpoint=path, **options)


def _write(folder):
    with tempfile.TemporaryDirectory() as weights, load_folder(weights) as model:
        _begin(model, PROMPTS, folder / "folder.checkpoint", LOCAL)
    with Scripted() as server, sdk.connect(server.url) as model:
        server.otherwise = answer
        for name, (prompts, options) in SERVED_JOBS.items():
            _begin(model, prompts, folder / f"{name}.checkpoint", options)
        tokens = sdk.VllmTokens(token_ids=[1], finish_reason="stop", usage=sdk.Usage(1, 1))
        speed = sdk.VllmThroughput(
            prompt_tokens_per_second=1.0, generation_tokens_per_second=2.0, requests_per_second=None
        )
        values = [model.batch(["a", ""]), model.info, model.stats(), tokens, speed]
        (folder / "values.pickle").write_bytes(pickle.dumps(values, protocol=0))


if __name__ == "__main__":
    _write(Path(sys.argv[1]))
