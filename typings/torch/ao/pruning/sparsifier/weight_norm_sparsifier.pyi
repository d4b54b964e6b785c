# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
from torch.ao.pruning.sparsifier.base_sparsifier import BaseSparsifier
def _flat_idx_to_2d(idx: Any, shape: Any) -> tuple[Any, Any]: ...
class WeightNormSparsifier(BaseSparsifier):
    def __init__(
        self,
        sparsity_level: float = 0.5,
        sparse_block_shape: tuple[int, int] = (1, 4),
        zeros_per_block: int | None = None,
        norm: Callable[..., Any] | int | None = None,
    ) -> None: ...
    def _scatter_fold_block_mask(
        self,
        output_shape: Any,
        dim: Any,
        indices: Any,
        block_shape: Any,
        mask: Any = None,
        input_shape: Any = None,
        device: Any = None,
    ) -> Any: ...
    def _make_tensor_mask(
        self,
        data: Any,
        input_shape: Any,
        sparsity_level: Any,
        sparse_block_shape: Any,
        mask: Any = None,
    ) -> Any: ...
    def _make_block_mask(
        self,
        data: Any,
        sparse_block_shape: Any,
        zeros_per_block: Any,
        mask: Any = None,
    ) -> Any: ...
    def update_mask(  # type: ignore[override]
        self,
        module: Any,
        tensor_name: Any,
        sparsity_level: Any,
        sparse_block_shape: Any,
        zeros_per_block: Any,
        **kwargs: Any,
    ) -> None: ...
    norm_fn: Callable[..., Any]
__all__ = ['WeightNormSparsifier']
