"""Read a file of weights into torch's tensors, without running any code in it."""

from pathlib import Path
from typing import TYPE_CHECKING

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
