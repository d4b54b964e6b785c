# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from collections.abc import Iterable
from typing import NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
_DEFAULT_PATCH_CHUNK_BYTES: int
class CheckpointWeightPatch(NamedTuple):
    name: str
    shape: tuple[int, ...]
    dtype: torch.dtype
    values: torch.Tensor
    indices: torch.Tensor | None = None
def _load_nan_masked_weights(
    model: torch.nn.Module,
    weights: list[tuple[str, torch.Tensor]],
) -> Iterable[str] | None: ...
def _validate_patch_structure(patch: CheckpointWeightPatch) -> int: ...
def _load_weight_chunk(
    model: torch.nn.Module,
    weights: list[tuple[str, torch.Tensor]],
    *,
    sparse: bool,
) -> set[str]: ...
def _sparse_batch_is_invalid(
    batch: list[CheckpointWeightPatch],
    validate_unique_indices: bool,
) -> bool: ...
def _validate_sparse_patches(
    patches: list[CheckpointWeightPatch],
    max_chunk_bytes: int,
    validate_unique_indices: bool,
) -> None: ...
@torch.no_grad()
def load_checkpoint_weight_patches(
    model: torch.nn.Module,
    patches: Iterable[CheckpointWeightPatch],
    *,
    max_chunk_bytes: int = ...,
    validate_unique_indices: bool = True,
) -> set[str]: ...
__all__ = ['CheckpointWeightPatch', 'load_checkpoint_weight_patches']
