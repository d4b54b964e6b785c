# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from typing import Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
@dataclass
class BaseModelArgs:
    @classmethod
    def from_dict(cls, params: Any) -> Any: ...
def create_causal_mask(
    N: int,
    offset: int = 0,
    window_size: Optional[int] = None,
    right_padding: Optional[mx.array] = None,
    left_padding: Optional[mx.array] = None,
) -> Any: ...
def create_attention_mask(
    h: Any,
    cache: Any = None,
    window_size: Optional[int] = None,
    return_array: bool = False,
) -> Any: ...
def create_ssm_mask(h: Any, cache: Any = None) -> Any: ...
def quantized_scaled_dot_product_attention(
    queries: mx.array,
    q_keys: tuple[mx.array, mx.array, mx.array],
    q_values: tuple[mx.array, mx.array, mx.array],
    scale: float,
    mask: Optional[mx.array],
    group_size: int = 64,
    bits: int = 8,
) -> mx.array: ...
def scaled_dot_product_attention(
    queries: Any,
    keys: Any,
    values: Any,
    cache: Any,
    scale: float,
    mask: Optional[mx.array],
    sinks: Optional[mx.array] = None,
) -> mx.array: ...
def gather_last_axis(x: mx.array, group: mx.distributed.Group) -> mx.array: ...
