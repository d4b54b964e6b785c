"""What must be the same for a job to resume.

The names here are part of the checkpoint's format. They repeat the SDK's own on purpose, so that
renaming or adding a field in memory changes no file.
"""

import hashlib
import json
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from sdk._backends.protocol import Identity
from sdk._batch.job import BatchJob
from sdk._batch.records import short_digest
from sdk._models.file_versions import FolderVersion, model_files
from sdk._types.errors import InvalidRequestError


class _Tool(Struct):
    name: str
    description: str
    parameters: dict[str, object]


class _Options(Struct, omit_defaults=True):
    """Those that shape an answer. Unset ones are left out, so a new one leaves old files valid."""

    max_tokens: int | None = None
    temperature: float | None = None
    top_p: float | None = None
    top_k: int | None = None
    min_p: float | None = None
    repetition_penalty: float | None = None
    seed: int | None = None
    stop: list[str] = []
    logprobs: int | None = None
    ignore_eos: bool = False
    reasoning_effort: str | None = None
    template_args: dict[str, object] = {}
    tools: list[_Tool] = []
    tool_choice: str = "auto"
    output_schema: dict[str, object] | None = None
    extra_body: dict[str, object] = {}
    raw: bool = False
    system: str | None = None
    thinking: bool | None = None
    max_reasoning_tokens: int | None = None
    prefill: str = ""
    presence_penalty: float | None = None
    frequency_penalty: float | None = None
    logit_bias: dict[str, float] = {}
    min_tokens: int | None = None
    output_regex: str | None = None
    adapter: str | None = None
    labels: list[str] = []
    describe_output: bool = False


def options_identity(job: BatchJob[object]) -> dict[str, object]:
    fields: dict[str, Any] = job.example.by_name() | {
        "tools": [_Tool(t.name, t.description, t.parameters) for t in job.example.tools],
        "raw": job.is_raw,
        "system": job.system,
        "labels": job.labels.names if job.labels else [],
    }
    options = _Options(
        **{name: fields[name] for name in _Options.__struct_fields__ if name in fields}
    )
    # Through JSON, so that it equals what is read back.
    return msgspec.json.decode(msgspec.json.encode(options), type=dict[str, object])


def model_identity(model: Identity, adapter: str | None = None) -> dict[str, str]:
    template = model.chat_template
    saved = {
        # A folder is known by what it holds, and not by its name: it may be moved, or saved over.
        "name": None if model.files else model.name,
        "revision": model.revision,
        "engine": model.engine,
        "dtype": model.dtype,
        "quantization": model.quantization,
        "chat_template": short_digest(template) if template else None,
        "files": _fingerprint(model.files),
        "base": _fingerprint(model.base),  # If the model is an adapter.
        "projector": _fingerprint(model.projector),
        "adapter": _fingerprint(model.adapter_files.get(adapter or "")),
        "listed": model.listed,  # What a server says of the model beside its name.
    }
    options = {f"options.{name}": _option_text(value) for name, value in model.options.items()}
    return {name: value for name, value in saved.items() if value is not None} | options


def _option_text(value: object) -> str:
    """A digest for a list or a dict, which may be long, or hold a credential."""
    text = value if isinstance(value, str) else json.dumps(value, sort_keys=True)
    return short_digest(text) if isinstance(value, list | dict) else text


def _fingerprint(folder: FolderVersion | None) -> str | None:
    if folder is None:
        return None
    if folder.is_outdated():
        raise InvalidRequestError(
            f"the files of {folder.path} have changed since they were loaded, so stored answers "
            "would be taken for another model's; load it again"
        )
    model = Path(folder.path)
    return sampled_digest(model, model_files(model), samples=1024, sample_bytes=2**15)


def sampled_digest(model: Path, files: list[Path], *, samples: int, sample_bytes: int) -> str:
    """Of a large file it reads only samples, evenly spread, since weights run to gigabytes."""
    digest = hashlib.sha256()
    for path in files:
        name = "" if model.is_file() else path.relative_to(model).as_posix()
        size = path.stat().st_size
        digest.update(f"{name}\0{size}\0".encode(errors="surrogateescape"))
        with path.open("rb") as file:
            for offset in range(0, size, max(sample_bytes, size // samples)):
                file.seek(offset)
                digest.update(file.read(sample_bytes))
    return digest.hexdigest()[:32]
