# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.triton_utils import tl, triton
@triton.jit
def _norm_row(
    x: Any,
    weight: Any,
    row: Any,
    stride: Any,
    eps: Any,
    SIZE: tl.constexpr,
    BLOCK: tl.constexpr,
) -> Any: ...
@triton.jit
def mxfp8_scale_offset(row: Any, group: Any, GROUPS: tl.constexpr) -> Any: ...
def mxfp8_scale_bytes(tokens: int, width: int) -> int: ...
@triton.jit(do_not_specialize=['num_tokens'])
def _q_kv_norm_quant_kernel(
    q: Any,
    kv: Any,
    qw: Any,
    kvw: Any,
    qo: Any,
    kvo: Any,
    scales: Any,
    num_tokens: Any,
    q_stride: Any,
    kv_stride: Any,
    eps: Any,
    Q_SIZE: tl.constexpr,
    KV_SIZE: tl.constexpr,
    BLOCK: tl.constexpr,
    LAUNCH_PDL: tl.constexpr,
    TRIGGER_FIRST: tl.constexpr,
) -> None: ...
def fused_q_kv_rmsnorm_quant(
    qr: torch.Tensor,
    kv: torch.Tensor,
    q_weight: torch.Tensor,
    kv_weight: torch.Tensor,
    eps: float,
    early_trigger: bool = False,
) -> tuple[QuantizedActivation, torch.Tensor]: ...
def can_fuse_query_quant(linears: list[torch.nn.Module]) -> bool: ...
