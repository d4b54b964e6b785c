# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing_extensions import Self
from torch.ao.nn.sparse.quantized.linear import LinearPackedParams
from typing import Any
import torch
class Linear(torch.nn.Module):
    _version: int = ...
    _op_type: str = ...
    _FLOAT_MODULE = torch.nn.Linear
    def __init__(
        self,
        in_features: Any,
        out_features: Any,
        row_block_size: Any,
        col_block_size: Any,
        bias: Any = True,
        dtype: Any = ...,
    ) -> None: ...
    def _get_name(self) -> str: ...
    def extra_repr(self) -> str: ...
    def __repr__(self) -> Any: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    def _save_to_state_dict(self, destination: Any, prefix: Any, keep_vars: Any) -> None: ...
    def _load_from_state_dict(
        self,
        state_dict: Any,
        prefix: Any,
        local_metadata: Any,
        strict: Any,
        missing_keys: Any,
        unexpected_keys: Any,
        error_msgs: Any,
    ) -> None: ...
    def _weight_bias(self) -> Any: ...
    def weight(self) -> Any: ...
    def bias(self) -> Any: ...
    def set_weight_bias(
        self,
        w: torch.Tensor,
        b: torch.Tensor | None,
        row_block_size: int | None,
        col_block_size: int | None,
    ) -> None: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Self: ...
    in_features: Any
    out_features: Any
    _packed_params: LinearPackedParams
__all__ = ['Linear']
