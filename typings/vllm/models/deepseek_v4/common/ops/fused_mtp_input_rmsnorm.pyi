# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_triton_helper import LaunchSpec, VllmTritonJitKernel
from vllm.triton_utils import tl, triton
@triton.jit
def _rmsnorm_row(
    x: Any,
    w_ptr: Any,
    out_row_ptr: Any,
    block: Any,
    mask: Any,
    eps: Any,
    HIDDEN: tl.constexpr,
) -> None: ...
class FusedMTPInputRMSNormKernel(VllmTritonJitKernel[FusedMTPInputRMSNormKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        dtype: torch.dtype
        hidden: int
        hc_mult: int
        block_size: int
        eps: float
    @staticmethod
    @triton.jit
    def kernel(
        inputs_embeds_ptr: Any,
        positions_ptr: Any,
        prev_hidden_ptr: Any,
        enorm_weight_ptr: Any,
        hnorm_weight_ptr: Any,
        enorm_out_ptr: Any,
        hnorm_out_ptr: Any,
        eps: Any,
        HIDDEN: tl.constexpr,
        HC_MULT: tl.constexpr,
        BLOCK_SIZE: tl.constexpr,
    ) -> None: ...
    def dispatch(
        self,
        *,
        dtype: torch.dtype,
        hidden: int,
        hc_mult: int,
        eps: float,
    ) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        inputs_embeds: torch.Tensor,
        positions: torch.Tensor,
        previous_hidden_states: torch.Tensor,
        enorm_weight: torch.Tensor,
        hnorm_weight: torch.Tensor,
        eps: float,
        hc_mult: int,
        *,
        _outputs: tuple[Any, Any] | None = None,
    ) -> LaunchSpec: ...
class MTPSharedHeadRMSNormKernel(VllmTritonJitKernel[MTPSharedHeadRMSNormKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        dtype: torch.dtype
        hidden: int
        block_size: int
        eps: float
    @staticmethod
    @triton.jit
    def kernel(
        x_ptr: Any,
        weight_ptr: Any,
        out_ptr: Any,
        eps: Any,
        HIDDEN: tl.constexpr,
        BLOCK_SIZE: tl.constexpr,
    ) -> None: ...
    def dispatch(self, *, dtype: torch.dtype, hidden: int, eps: float) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        hidden_states: torch.Tensor,
        weight: torch.Tensor,
        eps: float,
        *,
        _output: Any | None = None,
    ) -> LaunchSpec: ...
_FUSED_MTP_INPUT_RMSNORM_KERNEL: FusedMTPInputRMSNormKernel
_MTP_SHARED_HEAD_RMSNORM_KERNEL: MTPSharedHeadRMSNormKernel
