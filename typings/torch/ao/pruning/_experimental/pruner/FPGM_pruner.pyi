# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
from torch.ao.pruning._experimental.pruner.base_structured_sparsifier import (
    BaseStructuredSparsifier,
)
class FPGMPruner(BaseStructuredSparsifier):
    def __init__(
        self,
        sparsity_level: float = 0.5,
        dist: Callable[..., Any] | int | None = None,
    ) -> None: ...
    def _compute_distance(self, t: Any) -> Any: ...
    def update_mask(  # type: ignore[override]
        self,
        module: Any,
        tensor_name: Any,
        sparsity_level: Any,
        **kwargs: Any,
    ) -> None: ...
    dist_fn: Callable[..., Any]
__all__ = ['FPGMPruner']
