# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
def is_fp8_marlin_supported() -> Any: ...
def fp8_fused_exponent_bias_into_scales(scales: Any) -> Any: ...
def apply_fp8_marlin_linear(
    input: torch.Tensor,
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    workspace: torch.Tensor | None,
    size_n: int,
    size_k: int,
    bias: torch.Tensor | None,
    use_fp32_reduce: bool = ...,
) -> torch.Tensor: ...
def prepare_fp8_layer_for_marlin(layer: torch.nn.Module, size_k_first: bool = True) -> None: ...
def _moe_pad_shard_rows(x: torch.Tensor, n: int, padded_n: int) -> torch.Tensor: ...
def _moe_pad_last(x: torch.Tensor, n: int, padded_n: int) -> torch.Tensor: ...
def prepare_fp8_moe_layer_for_marlin(
    layer: torch.nn.Module,
    w13_weight: torch.Tensor,
    w2_weight: torch.Tensor,
    w13_weight_scale: torch.Tensor,
    w2_weight_scale: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
def pack_fp8_to_int32(fp8_tensor: torch.Tensor, size_k_first: bool = True) -> torch.Tensor: ...
def mxfp8_marlin_process_scales(marlin_scales: torch.Tensor) -> torch.Tensor: ...
def apply_mxfp8_marlin_linear(
    input: torch.Tensor,
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    workspace: torch.Tensor | None,
    size_n: int,
    size_k: int,
    bias: torch.Tensor | None = None,
    use_fp32_reduce: bool = ...,
) -> torch.Tensor: ...
def prepare_mxfp8_layer_for_marlin(layer: torch.nn.Module) -> None: ...
def prepare_mxfp8_moe_layer_for_marlin(
    layer: torch.nn.Module,
    w13: torch.Tensor,
    w2: torch.Tensor,
    w13_scale: torch.Tensor,
    w2_scale: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
def marlin_quant_fp8_torch(weight: Any, group_size: Any) -> tuple[Any, Tensor, Any]: ...
