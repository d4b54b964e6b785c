"""Read files of weights, without running any code in them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sdk._types.errors import ModelLoadError

if TYPE_CHECKING:
    import torch


def load_tensors(path: Path) -> "dict[str, torch.Tensor]":
    try:
        import torch
        from safetensors.torch import load_file
    except ImportError:
        raise ModelLoadError(
            f"{path} is a pickle, which only torch reads safely; install torch, or save it again "
            "as safetensors"
        ) from None
    try:
        if path.suffix == ".safetensors":
            return load_file(path)
        saved = torch.load(path, "cpu", weights_only=True)
        return {str(key): torch.Tensor.detach(tensor) for key, tensor in saved.items()}
    except Exception as error:  # A broken pickle can raise anything.
        raise ModelLoadError(
            f"{path} cannot be read as plain tensors ({type(error).__name__}); download it again, "
            "or save it again as safetensors"
        ) from error


class StoredTensor(NamedTuple):
    path: Path
    name: str
    dtype: str
    shape: list[int]


def stored_tensors(folder: Path, pattern: str) -> Iterator[StoredTensor]:
    """From the headers of the safetensors files that match."""
    from safetensors import safe_open

    for path in sorted(folder.glob(pattern)):
        with safe_open(path, "np") as file:
            for name in file.offset_keys():
                part = file.get_slice(name)
                yield StoredTensor(path, name, part.get_dtype(), part.get_shape())


def require_one_copy(folder: Path, pattern: str) -> None:
    """For an engine that reads every file of `pattern`, where the last copy of a tensor wins."""

    def checkpoint_of(path: Path) -> str:
        return re.sub(r"\d+(?=-of-\d+)", "", path.name)

    holders: dict[str, Path] = {}
    for path, name, _, _ in stored_tensors(folder, pattern):
        if checkpoint_of(other := holders.setdefault(name, path)) != checkpoint_of(path):
            raise ModelLoadError(
                f"{other.name} and {path.name} in {folder} both have {name}, and this "
                'engine would mix them; move one out of the folder, or use engine="torch"'
            )
