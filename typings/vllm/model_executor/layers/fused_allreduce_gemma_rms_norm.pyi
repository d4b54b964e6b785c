# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.layernorm import GemmaRMSNorm
MiB: int
_AR_RESIDUAL_RMS_NORM: Any | None
_FI_SUPPORTED_DTYPES: tuple[dtype, dtype]
def _max_token_num(tp_size: int, hidden_size: int, dtype: torch.dtype) -> int | None: ...
def _can_use_flashinfer(hidden_states: torch.Tensor, tp_size: int) -> tuple[bool, int]: ...
def _can_use_aiter_fused_ar_rms(hidden_states: torch.Tensor) -> bool: ...
def fused_allreduce_gemma_rms_norm(
    hidden_states: torch.Tensor,
    residual: torch.Tensor,
    norm: GemmaRMSNorm,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def allreduce_gemma_rms_norm_mxfp8(
    hidden_states: torch.Tensor,
    residual: torch.Tensor,
    norm: GemmaRMSNorm,
    return_normed: bool = False,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor | None, torch.Tensor] | None: ...
