# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_triton_helper import LaunchSpec, VllmTritonJitKernel
from vllm.triton_utils import tl, triton
class FusedQKVRMSNormKernel(VllmTritonJitKernel[FusedQKVRMSNormKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        dtype: torch.dtype
        q_size: int
        kv_size: int
        block_size: int
        q_in_stride: int
        q_out_stride: int
        kv_in_stride: int
        kv_out_stride: int
        eps: float
        launch_pdl: bool
    @staticmethod
    @triton.jit
    def kernel(
        q_ptr: Any,
        q_out_ptr: Any,
        q_weight_ptr: Any,
        q_in_stride: Any,
        q_out_stride: Any,
        kv_ptr: Any,
        kv_out_ptr: Any,
        kv_weight_ptr: Any,
        kv_in_stride: Any,
        kv_out_stride: Any,
        eps: Any,
        Q_SIZE: tl.constexpr,
        KV_SIZE: tl.constexpr,
        BLOCK_SIZE: tl.constexpr,
        launch_pdl: tl.constexpr,
    ) -> None: ...
    def dispatch(
        self,
        *,
        dtype: torch.dtype,
        q_size: int,
        kv_size: int,
        eps: float,
        launch_pdl: bool,
        **compile_key_fields: int,
    ) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        q: torch.Tensor,
        kv: torch.Tensor,
        q_out: torch.Tensor,
        kv_out: torch.Tensor,
        q_weight: torch.Tensor,
        kv_weight: torch.Tensor,
        eps: float,
    ) -> LaunchSpec: ...
def fused_q_kv_rmsnorm(
    qr: torch.Tensor,
    kv: torch.Tensor,
    q_weight: torch.Tensor,
    kv_weight: torch.Tensor,
    eps: float,
) -> tuple[torch.Tensor, torch.Tensor]: ...
_FUSED_Q_KV_RMSNORM_KERNEL: FusedQKVRMSNormKernel
