# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device, dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from functools import cache
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.ops.recoverssm import (
    KDARecoverSSMCommitContext,
    KDARecoverSSMRecords,
)
K: int
CONV_WIDTH: int
MAX_WINDOW: int
def can_use_cute_recoverssm(
    *,
    head_dim: int,
    window: int,
    conv_width: int,
    has_conv_bias: bool,
    activation_dtype: torch.dtype,
    conv_state_dtype: torch.dtype,
    state_dtype: torch.dtype,
    conv_weight_dtype: torch.dtype,
    lower_bound: float | None,
) -> tuple[bool, str | None]: ...
def _architecture(device: torch.device) -> str: ...
def _ctas(device: torch.device, per_sm: int) -> int: ...
@cache
def _compile_verify(
    heads: int,
    window: int,
    arch: str,
    ctas: int,
    warp_specialized: bool,
    conv_dim_first: bool,
    conv_weight_dtype: torch.dtype,
) -> Any: ...
def _aligned(*tensors: torch.Tensor) -> bool: ...
def _check_layouts(state: torch.Tensor, *tensors: torch.Tensor) -> None: ...
class CuteRecoverSSMVerify:
    def __init__(
        self,
        *,
        num_heads: int,
        window: int,
        conv_dim_first: bool,
        conv_weight_dtype: torch.dtype,
        device: torch.device,
    ) -> None: ...
    def compile(self) -> None: ...
    def __call__(
        self,
        *,
        mixed_qkv: torch.Tensor,
        raw_gate: torch.Tensor,
        raw_beta: torch.Tensor,
        A_log: torch.Tensor,
        dt_bias: torch.Tensor,
        lower_bound: float,
        state: torch.Tensor,
        records: KDARecoverSSMRecords,
        query_start_loc: torch.Tensor,
        state_indices: torch.Tensor,
        num_accepted_tokens: torch.Tensor,
        conv_state: torch.Tensor,
        conv_weight: torch.Tensor,
        out: torch.Tensor,
    ) -> bool: ...
    def _bulk_copy_aligned(
        self,
        mixed_qkv: torch.Tensor,
        raw_gate: torch.Tensor,
        conv_state: torch.Tensor,
        conv_weight: torch.Tensor,
    ) -> bool: ...
    num_heads: int
    window: int
    conv_dim_first: bool
    conv_weight_dtype: dtype
    device: _torch__C_device
    counter: Tensor
    _compiled: dict[bool, Any]
    _checked: set[tuple[Any, ...]]
@cache
def _compile_commit(
    heads: int,
    window: int,
    arch: str,
    param_dtype: torch.dtype,
    align: bool,
) -> Any: ...
def compile_state_commit(
    num_heads: int,
    window: int,
    device: torch.device,
    align: bool,
) -> None: ...
def cute_recoverssm_commit(
    context: KDARecoverSSMCommitContext,
    state_indices: torch.Tensor,
    batch: int,
    align: bool,
) -> None: ...
