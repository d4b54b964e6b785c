"""What must be the same for a job to resume. These values are part of the checkpoint's format."""

import dataclasses
import hashlib
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from sdk._backends.local.backend import LocalBackend
from sdk._backends.protocol import Backend
from sdk._batch.job import Job
from sdk._core.output_type import adapt
from sdk._core.tools import describe_tool
from sdk._types.errors import InvalidRequestError

_MODEL_FILES = ("*.safetensors", "*.bin", "*.jinja", "*config.json", "tokenizer*")
_SAMPLES, _SAMPLE_BYTES = 256, 4096


def options_identity(job: Job[object]) -> dict[str, object]:
    """The options that are set and shape an answer, so a new option leaves old files valid."""
    options = msgspec.json.decode(msgspec.json.encode(job.example), type=dict[str, Any])
    del options["prompt"]
    options.pop("timeout", None)
    # An exact schema is only another reading of the type that the plain one names.
    options.pop("exact_output_schema", None)
    for tool in options.get("tools", []):
        del tool["exact_parameters"]
    return (options | {"raw": True}) if job.is_raw else options


def released_identity(job: Job[object], output: Any, tools: Any) -> dict[str, object] | None:
    """As the first release wrote it, which described some functions and `TypedDict`s otherwise."""
    try:
        example = replace(
            job.example,
            tools=[describe_tool(tool, "a tool", as_released=True) for tool in tools or []],
            output_schema=None
            if output is None
            else adapt(output, "output", as_released=True).schema,
        )
    except InvalidRequestError:
        return None
    return options_identity(dataclasses.replace(job, example=example))


def model_identity(backend: Backend) -> dict[str, str]:
    info = backend.info
    facts = {
        "name": info.name,
        "revision": info.revision,
        "engine": info.engine,
        "dtype": info.dtype,
        "quantization": info.quantization,
    }
    if isinstance(backend, LocalBackend):
        if template := backend._supervisor._request.chat_template:
            facts["chat_template"] = hashlib.sha256(template.encode()).hexdigest()[:32]
        if Path(info.name).is_absolute():
            # A folder is known by what it holds: it may be moved, or saved over.
            facts |= {"name": None, "files": _fingerprint(Path(info.name))}
    return {name: value for name, value in facts.items() if value is not None}


def _fingerprint(folder: Path) -> str:
    """Reads at most a megabyte of each file, evenly spread, since weights run to gigabytes."""
    digest = hashlib.sha256()
    for path in sorted(
        {p for pattern in _MODEL_FILES for p in folder.glob(pattern) if p.is_file()}
    ):
        size = path.stat().st_size
        digest.update(f"{path.name}\0{size}\0".encode(errors="surrogateescape"))
        with path.open("rb") as file:
            for offset in range(0, size, max(_SAMPLE_BYTES, size // _SAMPLES)):
                file.seek(offset)
                digest.update(file.read(_SAMPLE_BYTES))
    return digest.hexdigest()[:32]
