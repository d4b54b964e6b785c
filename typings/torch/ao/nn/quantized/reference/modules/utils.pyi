# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from torch import Tensor
from torch._C import qscheme
from typing import Any
import typing
import torch
class ReferenceQuantizedModule(torch.nn.Module):
    def _init_weight_qparams(self, weight_qparams: Any, device: Any) -> None: ...
    def get_weight(self) -> Tensor: ...
    def get_quantized_weight(self) -> Tensor: ...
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
    weight_qscheme: qscheme
    weight_dtype: Any
    is_decomposed: bool
    weight_axis_int: int
    weight_quant_min: int | None
    weight_quant_max: int | None
def _quantize_weight_decomposed(
    weight: torch.Tensor,
    weight_qscheme: torch.qscheme,
    weight_dtype: torch.dtype,
    weight_scale: torch.Tensor,
    weight_zero_point: torch.Tensor,
    weight_axis: int,
    weight_quant_min: int | None,
    weight_quant_max: int | None,
) -> torch.Tensor: ...
def _dequantize_weight_decomposed(
    weight: torch.Tensor,
    weight_qscheme: torch.qscheme,
    weight_dtype: torch.dtype,
    weight_scale: torch.Tensor,
    weight_zero_point: torch.Tensor,
    weight_axis: int,
    weight_quant_min: int | None,
    weight_quant_max: int | None,
) -> torch.Tensor: ...
def _quantize_weight(
    weight: torch.Tensor,
    weight_qscheme: torch.qscheme,
    weight_dtype: torch.dtype,
    weight_scale: torch.Tensor,
    weight_zero_point: torch.Tensor,
    weight_axis_int: int,
) -> torch.Tensor: ...
def _quantize_and_dequantize_weight_decomposed(
    weight: torch.Tensor,
    weight_qscheme: torch.qscheme,
    weight_dtype: torch.dtype,
    weight_scale: torch.Tensor,
    weight_zero_point: torch.Tensor,
    weight_axis_int: int,
    weight_quant_min: int | None,
    weight_quant_max: int | None,
) -> torch.Tensor: ...
def _quantize_and_dequantize_weight(
    weight: torch.Tensor,
    weight_qscheme: torch.qscheme,
    weight_dtype: torch.dtype,
    weight_scale: torch.Tensor,
    weight_zero_point: torch.Tensor,
    weight_axis_int: int,
) -> torch.Tensor: ...
def _save_weight_qparams(
    destination: Any,
    prefix: Any,
    weight_qscheme: Any,
    weight_dtype: Any,
    weight_scale: Any,
    weight_zero_point: Any,
    weight_axis: Any,
) -> None: ...
def _get_weight_qparam_keys(state_dict: dict[str, typing.Any], prefix: str) -> list[Any]: ...
__all__ = ['ReferenceQuantizedModule']
