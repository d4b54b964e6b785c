# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.model_executor.layers.linear import LinearBase
def _act_nvfp4_max_rows(k: int) -> int: ...
@triton.jit
def _rcp_ftz(x: Any) -> Any: ...
@triton.jit
def _max_ignore_nan(a: Any, b: Any) -> Any: ...
@triton.jit
def _e4m3_satfinite(x: Any) -> Any: ...
@triton.jit(do_not_specialize=['M', 'NUM_GROUPS', 'PADDED_SCALE_SIZE'])
def _act_nvfp4_quant_kernel(
    x_ptr: Any,
    global_scale_ptr: Any,
    output_ptr: Any,
    scale_ptr: Any,
    M: Any,
    K: tl.constexpr,
    NUM_GROUPS: Any,
    PADDED_SCALE_COLS: tl.constexpr,
    PADDED_SCALE_SIZE: Any,
    GROUPS_PER_CTA: tl.constexpr,
    ACT: tl.constexpr,
) -> None: ...
def _act_nvfp4_quant_fake(
    x: torch.Tensor,
    global_scale: torch.Tensor,
    act: str,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _act_nvfp4_quant(
    x: torch.Tensor,
    global_scale: torch.Tensor,
    act: str,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def act_nvfp4_quant(x: torch.Tensor, linear: LinearBase, act: str) -> QuantizedActivation: ...
