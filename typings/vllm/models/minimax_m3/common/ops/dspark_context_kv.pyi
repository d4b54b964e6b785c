# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
_SUPPORTED_KV_DTYPES: tuple[str, str, str, str]
_HEAD_DIM: int
def rotary_dims_supported(rotary_dim: int, head_dim: int) -> bool: ...
class DSparkContextKVWriter:
    def __init__(self, attn_layers: list[Any]) -> None: ...
    @staticmethod
    def _validate(layers: list[Any]) -> str | None: ...
    @staticmethod
    def supported(attn_layers: list[Any]) -> bool: ...
    def _ensure_tables(self) -> None: ...
    def __call__(
        self,
        all_kv: torch.Tensor,
        k_norm_weight: torch.Tensor,
        eps: float,
        positions: torch.Tensor,
        cos_sin_cache: torch.Tensor,
        rotary_dim: int,
        slot_mapping: torch.Tensor,
    ) -> None: ...
    _layers: list[Any]
    _num_layers: int
    _num_kv_heads: Any
    _kv_cache_dtype: str
    _table_key: tuple[Any, ...] | None
    _cache_offsets: Tensor | None
    _scale_offsets: Tensor | None
