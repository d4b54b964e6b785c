"""Which GGUF file a name means: a path, a folder that holds one, or `org/repo:QUANT` on the hub."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from sdk._engines.lora import adapter_as_model
from sdk._models import adapters
from sdk._models.model_config import has_weights
from sdk._models.sizing import capacity
from sdk._types.errors import ModelLoadError
from sdk._types.gguf_names import models_among, parts_of, quant_of
from sdk._types.request import LoadRequest

_OF_DTYPE = {"float32": "F32", "float16": "F16", "bfloat16": "BF16"}
_MOST_LISTED = 40


class GgufFile(NamedTuple):
    path: Path
    """Of a split set, the first part."""
    commit: str | None = None
    """This and the rest are for a model from the hub."""
    name: str = ""
    repository: Sequence[str] = ()
    """The names of all its files."""


def is_named(model: str) -> bool:
    """Whether a name says by itself that it is GGUF. A bare name on the hub does not."""
    path = Path(model)
    if not path.is_absolute():
        return ":" in model
    return path.is_file() or (not has_weights(path) and bool(models_among(_names_in(path))))


def is_on_hub(request: LoadRequest) -> bool:
    from sdk._models import hub

    return bool(models_among(hub.list_files(request)[0]))


def fetch(request: LoadRequest, on_bytes: Callable[[int, int], None]) -> GgufFile:
    if Path(request.model).is_absolute():
        return GgufFile(find_local(request))

    from sdk._models import hub  # Its client is slow to import.

    names, are_all = hub.list_files(request)
    parts = parts_of(choose_on_hub(request, names, are_all))
    capacity.require_room_for_gguf(request, parts)
    folder = hub.download_files(request, parts, on_bytes)
    return GgufFile(_first_part(folder / parts[0]), folder.name, parts[0], names)


def find_local(request: LoadRequest) -> Path:
    path = Path(request.model)
    if path.is_dir():
        names = _names_in(path)
        _refuse_peft(request, names)
        path /= _choose(models_among(names), request, f"{path}/", "")
    return _first_part(path)


def choose_on_hub(request: LoadRequest, names: list[str], are_all: bool) -> str:
    repository, _, wanted = request.model.partition(":")
    _refuse_peft(request, names)
    try:
        return _choose(models_among(names), request, f"{repository}:", wanted)
    except ModelLoadError as error:
        if are_all:
            raise
        raise ModelLoadError(
            f"{error} (the hub cannot be reached, so only files in the local cache count)"
        ) from None


def _refuse_peft(request: LoadRequest, names: list[str]) -> None:
    if adapters.CONFIG in names and not models_among(names):
        raise adapter_as_model(request.model)


def _first_part(path: Path) -> Path:
    parts = [path.with_name(name) for name in parts_of(path.name)]
    if len(parts) == 1 and not path.is_file():
        raise ModelLoadError(f"there is no file {path}")
    if missing := [part.name for part in parts if not part.is_file()]:
        raise ModelLoadError(
            f"{path.parent} lacks {_listed(missing)}; a split model needs all of its "
            f"{len(parts)} files in one folder"
        )
    return parts[0]


def _names_in(folder: Path) -> list[str]:
    """Large quantisations are often published in a subfolder each."""
    paths = [*folder.glob("*"), *folder.glob("*/*")]
    return [path.relative_to(folder).as_posix() for path in paths]


def _choose(models: list[str], request: LoadRequest, prefix: str, wanted: str) -> str:
    """`prefix` and a choice make a name that can be loaded."""
    place = prefix[:-1]
    if not models:
        raise ModelLoadError(
            f"{place} has no GGUF file, and llama.cpp reads no other; give a GGUF of this model, "
            "as in 'org/repo-GGUF:Q8_0' (to a command, with --model), or use another engine"
        )
    if wanted:
        chosen = [name for name in models if wanted in parts_of(name)]
        for quant in (wanted.upper(), f"UD-{wanted.upper()}"):
            chosen = chosen or [name for name in models if quant_of(name) == quant]
    else:
        of_dtype = _OF_DTYPE.get(request.dtype)
        chosen = [n for n in models if quant_of(n).replace("FP", "F") == of_dtype] or models
    if len(chosen) == 1:
        return chosen[0]

    quants = [quant_of(name) for name in models]
    is_hub = prefix.endswith(":")
    choices = [
        quant if is_hub and quant and quants.count(quant) == 1 else name
        for name, quant in zip(models, quants, strict=True)
        if name in chosen or not chosen
    ]
    problem = f"has {len(chosen)} GGUF models" if chosen else f"has no {wanted!r}"
    raise ModelLoadError(
        f"{place} {problem}; choose one, as in {prefix + choices[0]!r}, of: {_listed(choices)}"
    )


def _listed(names: list[str]) -> str:
    more = len(names) - _MOST_LISTED
    return ", ".join(names[:_MOST_LISTED]) + (f" and {more:,} more" if more > 0 else "")
