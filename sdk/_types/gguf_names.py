"""What the name of a GGUF file says, by the conventions of llama.cpp and of the hub."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

_PART = re.compile(r"-(\d{5})-of-(\d{5})(?=\.gguf$)", re.IGNORECASE)
_QUANT = re.compile(
    r"(?<![a-z0-9])(?:UD-)?(?:[IT]?Q\d(?:_[a-z0-9]{1,3})*|B?FP?16|FP?32|(?:MX|NV)FP4(?:_MOE)?)"
    r"(?![a-z0-9])",
    re.IGNORECASE,
)
_COMPANION = re.compile(r"mmproj|^mtp-|(^|[.-])imatrix\.gguf$|^\.", re.IGNORECASE)
_PROJECTOR = re.compile(r"(?!\.).*mmproj.*\.gguf", re.IGNORECASE)
_GENERIC_WORDS = ("mmproj", "model", "ggml")


def parts_of(name: str) -> list[str]:
    """The names of all the files of a split set, or of the one file."""
    if (part := _PART.search(name)) is None:
        return [name]
    return [_PART.sub(f"-{n:05}-of-{part[2]}", name) for n in range(1, max(int(part[2]), 1) + 1)]


def models_among(names: Iterable[str]) -> list[str]:
    """A split set counts once. Projectors, draft heads and importance matrices are no models."""
    return sorted(
        {
            parts_of(name)[0]
            for name in names
            if name.lower().endswith(".gguf") and not _COMPANION.search(PurePosixPath(name).name)
        }
    )


def projectors_among(names: Iterable[str]) -> list[str]:
    """The `mmproj` files, which hold a model's vision encoder."""
    return sorted(name for name in names if _PROJECTOR.fullmatch(PurePosixPath(name).name))


def words_of(name: str) -> tuple[str, ...]:
    """What is left of a file's name that can tell one model from another."""
    stem = _QUANT.sub("", _PART.sub("", PurePosixPath(name).name)).lower().removesuffix(".gguf")
    return tuple(word for word in re.findall(r"[^\W_]+", stem) if word not in _GENERIC_WORDS)


def quant_of(name: str) -> str:
    found: list[str] = _QUANT.findall(_PART.sub("", name))
    return found[-1].upper() if found else ""
