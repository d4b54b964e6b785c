"""Which `mmproj` file, the vision encoder, belongs to a GGUF model.

Nothing inside either file names the other, so the names decide. A projector of another model may
load, and give wrong answers. So one that could be another's is never taken.
"""

from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from sdk._models.gguf.files import GgufFile
from sdk._types.errors import ModelLoadError
from sdk._types.gguf_names import models_among, projectors_among, quant_of, words_of
from sdk._types.request import LoadRequest

_PRECISIONS = ("F16", "BF16", "F32", "Q8_0")
"""The best first, unless the model itself has one of the first three."""


class _NoProjector(Exception):
    """Why the model takes no images. It still loads."""


def find(request: LoadRequest, model: GgufFile, on_bytes: Callable[[int, int], None]) -> Path | str:
    """The file, downloaded if need be, or else why the model takes no images."""
    try:
        if model.commit is None:
            return _find_local(request, model.path)
        return _download(request, model, on_bytes)
    except _NoProjector as error:
        return str(error)


def listed(request: LoadRequest, model: str, names: Sequence[str]) -> str | None:
    """The one that `find` would take among a folder's or a repository's files."""
    try:
        return _choose(request, model, names)
    except _NoProjector:
        return None


def _find_local(request: LoadRequest, model: Path) -> Path:
    """Beside the model, in the folder that was named, or above a quantisation's own folder."""
    root, named = model.parent, Path(request.model)
    if quant_of(root.name) == root.name.upper():
        root = root.parent
    elif named.is_dir():
        root = named
    paths = {*root.glob("*"), *model.parent.glob("*")}
    if projectors_among(path.name for path in paths):
        paths.update(root.glob("*/*"))
    names = [path.relative_to(root).as_posix() for path in paths]
    return root / _choose(request, model.relative_to(root).as_posix(), names)


def _download(request: LoadRequest, model: GgufFile, on_bytes: Callable[[int, int], None]) -> Path:
    from sdk._models import hub

    name = _choose(request, model.name, model.repository)
    if Path(name).is_absolute():
        return Path(name)
    try:
        return hub.download_files(replace(request, revision=model.commit), [name], on_bytes) / name
    except ModelLoadError as error:
        raise _NoProjector(f"its projector {name} is missing: {error}") from error


def _choose(request: LoadRequest, model: str, names: Sequence[str]) -> str:
    asked, found = request.options.get("mmproj", True), projectors_among(names)
    if isinstance(asked, str):
        if Path(asked).is_absolute() and Path(asked).is_file():
            return asked
        for name in ((PurePosixPath(model).parent / asked).as_posix(), asked):
            if name in names:
                return name
        raise ModelLoadError(
            f"mmproj is {asked!r}, and there is no such file beside the model; give an absolute "
            f"path, or the name of one there{', such as ' + found[0] if found else ''}"
        )
    if not asked:
        raise _NoProjector("mmproj=False has left out the vision encoder")
    for folder in PurePosixPath(model).parents:
        if near := [name for name in found if PurePosixPath(name).parent == folder]:
            rivals = [n for n in models_among(names) if PurePosixPath(n).is_relative_to(folder)]
            return _most_precise(_belonging(near, model, rivals), model)
    raise _NoProjector(
        "this model takes only text; load a vision-language model, with its mmproj file beside it"
    )


def _belonging(projectors: list[str], model: str, models: list[str]) -> list[str]:
    """Those that have the model's name. If it is the only model, they may have less of it."""
    words = words_of(model)
    is_alone = all(words_of(other) == words for other in models)
    own = [name for name in projectors if words_of(name) == words and (words or is_alone)]
    if not own and is_alone:
        own = [name for name in projectors if set(words_of(name)) <= set(words)]
    if len(set(map(words_of, own))) != 1:
        raise _NoProjector(
            f"the names do not show that {' or '.join(projectors[:5])} is the projector of "
            f'{model}; if it has one, load it with engine="llamacpp", options={{"mmproj": NAME}}'
        )
    return own


def _most_precise(projectors: list[str], model: str) -> str:
    def precision(name: str) -> str:
        return quant_of(name).replace("FP", "F")

    order = [each for each in _PRECISIONS[:3] if each == precision(model)] + list(_PRECISIONS)
    best = (name for wanted in order for name in projectors if precision(name) == wanted)
    return next(best, projectors[0])
