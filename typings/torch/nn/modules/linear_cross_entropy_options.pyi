# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import dataclasses
from typing import Literal
import torch
_VALID_ACC_POLICIES: tuple[str, str, str]
def _auto_acc_policy(device_type: str | None, dtype: torch.dtype) -> str: ...
@dataclasses.dataclass(slots=True, frozen=True)
class LinearCrossEntropyOptions:
    allow_retain_graph: bool = False
    batch_chunk_size: int | None = None
    chunking_method: str | None = 'auto'
    acc_policy: Literal['accurate', 'compact', 'auto'] = 'auto'
    acc_dtype: torch.dtype | None = None
    def __post_init__(self) -> None: ...
    @staticmethod
    def _ceil_div(a: int, b: int) -> int: ...
    @staticmethod
    def _resolve_auto_acc_dtype(
        dtype: torch.dtype,
        device: torch.device | None,
    ) -> torch.dtype | None: ...
    def _compute_batch_chunk_size(
        self,
        num_batches: int,
        in_features: int,
        num_classes: int,
        method: str | None = None,
    ) -> int: ...
    def _adjust(
        self,
        num_batches: Any,
        in_features: Any,
        num_classes: Any,
        dtype: Any,
        device: Any = None,
        prob_target: Any = False,
    ) -> Any: ...
__all__ = ['LinearCrossEntropyOptions']
