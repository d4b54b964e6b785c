# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import functools
from dataclasses import dataclass, field
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import VllmJitKernel
logger: _VllmLogger
HIDDEN_SIZE: int
HC_MULT: int
_MAX_TOKENS_PER_SM: int
@functools.cache
def _flashinfer_mega_mhc() -> Any: ...
def mega_mhc_supported(hidden_size: int, hc_mult: int) -> bool: ...
def split_mhc_fn(fn: torch.Tensor, out: torch.Tensor | None = None) -> torch.Tensor: ...
@functools.cache
def _launch_grid(num_tokens: int, num_sms: int) -> tuple[int, int]: ...
@functools.cache
def _max_scratch_floats(num_sms: int) -> int: ...
def _counters(device: torch.device, num_sms: int) -> Any: ...
def mhc_fused_post_pre_flashinfer_mega(
    x: torch.Tensor,
    residual: torch.Tensor,
    post_layer_mix: torch.Tensor,
    comb_res_mix: torch.Tensor,
    fn: torch.Tensor,
    fn_split: torch.Tensor,
    hc_scale: torch.Tensor,
    hc_base: torch.Tensor,
    rms_eps: float,
    hc_pre_eps: float,
    hc_sinkhorn_eps: float,
    hc_post_mult_value: float,
    sinkhorn_repeat: int,
    norm_weight: torch.Tensor,
    norm_eps: float,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
def _mhc_fused_post_pre_flashinfer_mega_fake(
    x: torch.Tensor,
    residual: torch.Tensor,
    post_layer_mix: torch.Tensor,
    comb_res_mix: torch.Tensor,
    fn: torch.Tensor,
    fn_split: torch.Tensor,
    hc_scale: torch.Tensor,
    hc_base: torch.Tensor,
    rms_eps: float,
    hc_pre_eps: float,
    hc_sinkhorn_eps: float,
    hc_post_mult_value: float,
    sinkhorn_repeat: int,
    norm_weight: torch.Tensor,
    norm_eps: float,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
class MegaMHCKernel(VllmJitKernel[MegaMHCKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        program: str
        defines: tuple[tuple[str, Any], ...]
        num_sms: int
        num_tokens: int = field()
    def get_warmup_keys(self, *, max_num_batched_tokens: int) -> list[CompileKey]: ...
    def compile(self, compile_key: CompileKey) -> None: ...
MEGA_MHC_KERNEL: MegaMHCKernel
__all__ = [
    'MEGA_MHC_KERNEL',
    'mhc_fused_post_pre_flashinfer_mega',
    'mega_mhc_supported',
    'split_mhc_fn',
]
