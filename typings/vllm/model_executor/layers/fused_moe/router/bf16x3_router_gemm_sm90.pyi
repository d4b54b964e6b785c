# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from cutlass.cute import TiledMma  # type: ignore[attr-defined, import-not-found, import-untyped]
from dataclasses import dataclass
from functools import cache
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import cutlass.pipeline as pipeline  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cuda.bindings.driver import CUstream  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass import Float32, Int32, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_cutedsl_helper import (
    CuTeDSLLaunchSpec,
    VllmCuTeDSLJitKernel,
)
_BLOCK_E: int
@dsl_user_op
def _split_fp32x2_to_3xbf16x2(
    w0: Float32,
    w1: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> tuple[Uint32, Uint32, Uint32]: ...
@dsl_user_op
def _ld_dsmem_v4_f32(
    smem_ptr: Any,
    peer_rank: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
class _Sm90BF16x3RouterGemm:
    def __init__(self, block_t: int, block_k: int, num_stages: int, split_k: int) -> None: ...
    @cute.jit
    def __call__(
        self,
        mX: cute.Tensor,
        mW: cute.Tensor,
        mOut: cute.Tensor,
        stream: CUstream,
    ) -> None: ...
    @cute.jit
    def _split_slice(
        self,
        sW_slice: cute.Tensor,
        rW: cute.Tensor,
        w_hi: cute.Tensor,
        w_mid: cute.Tensor,
        w_lo: cute.Tensor,
    ) -> None: ...
    @cute.jit
    def _tile_mma(
        self,
        tiled_mma: cute.TiledMma,
        acc_hi: cute.Tensor,
        acc_res: cute.Tensor,
        rW: cute.Tensor,
        hi0: cute.Tensor,
        mid0: cute.Tensor,
        lo0: cute.Tensor,
        hi1: cute.Tensor,
        mid1: cute.Tensor,
        lo1: cute.Tensor,
        tCsW: cute.Tensor,
        tCrX: cute.Tensor,
    ) -> TiledMma: ...
    @cute.jit
    def _advance(self, state: pipeline.PipelineState) -> Any: ...
    @cute.jit
    def _add(self, acc: cute.Tensor, part: cute.Tensor) -> None: ...
    @cute.kernel
    def kernel(
        self,
        tma_w: cute.CopyAtom,
        mW: cute.Tensor,
        tma_x: cute.CopyAtom,
        mX: cute.Tensor,
        mOut: cute.Tensor,
        tiled_mma: cute.TiledMma,
        w_layout: cute.ComposedLayout,
        x_layout: cute.ComposedLayout,
    ) -> None: ...
    block_t: int
    block_k: int
    num_stages: int
    split_k: int
    num_mma_threads: int
    producer_warp: int
    threads: int
    shared_storage: type[Any]
_TILE_COST: dict[tuple[int, int, int], tuple[float, float]]
@cache
def _pick_config(num_tokens: int, K: int, E: int, num_sms: int) -> tuple[Any, ...]: ...
class Sm90BF16x3RouterGemmKernel(VllmCuTeDSLJitKernel[Sm90BF16x3RouterGemmKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        k: int
        block_t: int
        block_k: int
        num_stages: int
        split_k: int
    @staticmethod
    def kernel(compile_key: CompileKey) -> Any: ...
    def dispatch(self, *, num_tokens: int, K: int, E: int, num_sms: int) -> CompileKey: ...
    def get_warmup_keys(self, *, K: int, E: int, max_tokens: int) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(self, x: torch.Tensor, weight: torch.Tensor) -> CuTeDSLLaunchSpec[CompileKey]: ...
_SM90_BF16X3_ROUTER_GEMM_KERNEL: Sm90BF16x3RouterGemmKernel
def _bf16x3_router_gemm(x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor: ...
def _bf16x3_router_gemm_fake(x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor: ...
def bf16x3_router_gemm(x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor: ...
__all__ = ['bf16x3_router_gemm']
