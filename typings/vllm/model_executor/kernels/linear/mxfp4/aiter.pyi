# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.kernels.linear.mxfp4.base import MxFp4LinearKernel, MxFp4LinearLayerConfig
logger: _VllmLogger
_ASM_FP4_SCALE_ROW_MULTIPLE: int
_ASM_FP4_SCALE_COL_MULTIPLE: int
def _asm_fp4_scale_swizzle_supported(weight_scale: torch.Tensor) -> bool: ...
class AiterMxfp4LinearKernel(MxFp4LinearKernel):
    def __init__(self, config: MxFp4LinearLayerConfig) -> None: ...
    @classmethod
    def is_supported(cls, compute_capability: int | None = None) -> tuple[bool, str | None]: ...
    @classmethod
    def can_implement(cls, config: MxFp4LinearLayerConfig) -> tuple[bool, str | None]: ...
    @classmethod
    def supports_batch_invariance(cls) -> bool: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def fuse_input_hadamard(self, size: int) -> bool: ...
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    asm_gemm_supported: Any
    use_asm_gemm: bool
    is_hadamard_fused: bool
    out_dtype: dtype
