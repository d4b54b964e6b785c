# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
from cuda.bindings.driver import CUstream  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass import Float32, Int32, cute  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cute.nvgpu import cpasync  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
class Sm100DenseGemm1Mxfp8:
    def __init__(self, GROUP_M: int, use_pdl: bool = True) -> None: ...
    @cute.jit
    def prepare_AB(self, A: cute.Tensor, BM: int, BK: int) -> cpasync.TmaInfo: ...
    @cute.jit
    def prepare_SF(
        self,
        SF: cute.Tensor,
        R: Int32,
        Ksf: Int32,
        BR: int,
        BKsf: int,
        tma_op: cpasync.CopyG2STileBaseOp,
    ) -> cpasync.TmaInfo: ...
    @cute.jit
    def __call__(
        self,
        A: cute.Tensor,
        B: cute.Tensor,
        SFA: cute.Tensor,
        SFB: cute.Tensor,
        Q: cute.Tensor,
        SFQ: cute.Tensor,
        limit: Float32,
        alpha: Float32,
        beta: Float32,
        grid_size: Int32,
        stream: CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        A_tma: cpasync.TmaInfo,
        B_tma: cpasync.TmaInfo,
        SFA_tma: cpasync.TmaInfo,
        SFB_tma: cpasync.TmaInfo,
        Q_tensor: cute.Tensor,
        SFQ_tensor: cute.Tensor,
        limit: Float32,
        alpha: Float32,
        beta: Float32,
    ) -> None: ...
    @cache
    @staticmethod
    def compile(GROUP_M: int, use_pdl: bool = True) -> Any: ...
    cta_tile: tuple[int, int, int]
    GROUP_M: int
    use_pdl: bool
    stage_size: int
    num_stages: Any
MIN_TOKENS: int
def _linear_kernel(linear: Any) -> Any: ...
def can_fuse_gemm1(gate_up_proj: Any, down_proj: Any, act_fn: Any) -> bool: ...
def fused_gemm1(x: torch.Tensor, gate_up_proj: Any, act_fn: Any) -> QuantizedActivation: ...
def run(
    xq: torch.Tensor,
    weight: torch.Tensor,
    x_scale: torch.Tensor,
    weight_scale: torch.Tensor,
    q: torch.Tensor,
    sf: torch.Tensor,
    limit: float,
    alpha: float,
    beta: float,
    grid: int | None = None,
) -> None: ...
