# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from enum import auto, IntEnum
import torch
class CausalVariant(IntEnum):
    UPPER_LEFT = auto()
    LOWER_RIGHT = auto()
class CausalBias(torch.Tensor):
    def __init__(self, variant: CausalVariant, seq_len_q: int, seq_len_kv: int) -> None: ...
    def _upper_left(self, device: torch.device) -> torch.Tensor: ...
    def _lower_right(self, device: torch.device) -> torch.Tensor: ...
    def _materialize(self, device: torch.device | None = None) -> torch.Tensor: ...
    @staticmethod
    def _dispatch(
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        attn_mask: CausalBias,
        dropout_p: float = 0.0,
        is_causal: bool = False,
        scale: float | None = None,
        enable_gqa: bool = False,
    ) -> torch.Tensor: ...
    @classmethod
    def __torch_function__(
        cls,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    def __repr__(self) -> str: ...  # type: ignore[override]
    variant: CausalVariant
    seq_len_q: int
    seq_len_kv: int
def causal_upper_left(*size: Any) -> CausalBias: ...
def causal_lower_right(*size: Any) -> CausalBias: ...
__all__ = ['causal_upper_left', 'causal_lower_right', 'CausalVariant', 'CausalBias']
