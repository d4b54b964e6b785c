# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import dtype  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
_is_hip: bool
_DOT_DTYPE: dtype
def build_pair_lut(centroids: torch.Tensor) -> torch.Tensor: ...
_layout_cache: dict[Any, Any]
def _get_layout(D: Any, mse_bits: Any, value_quant_bits: Any, key_packed_size: Any) -> Any: ...
def _get_pair_lut(centroids: torch.Tensor) -> torch.Tensor: ...
