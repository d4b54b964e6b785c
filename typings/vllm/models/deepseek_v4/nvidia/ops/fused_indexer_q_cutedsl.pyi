# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_cutedsl_helper import (
    CuTeDSLLaunchSpec,
    VllmCuTeDSLJitKernel,
)
MXFP4_BLOCK_SIZE: int
@cute.jit
def _load_q_and_rope(
    positions: cute.Tensor,
    q: cute.Tensor,
    cos_sin_cache: cute.Tensor,
    num_heads: cutlass.Constexpr,
    coarsen: cutlass.Constexpr,
    tb_size: cutlass.Constexpr,
    subwarp_size: cutlass.Constexpr,
    threads_per_token: cutlass.Constexpr,
    nope_dim: cutlass.Constexpr,
    rope_dim: cutlass.Constexpr,
    cos_sin_dtype: cutlass.Constexpr,
) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any, Any]: ...
class IndexerQMxFp4Kernel(VllmCuTeDSLJitKernel[IndexerQMxFp4Kernel.CompileKey]):
    tb_size: int = ...
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        head_dim: int
        rope_dim: int
        num_heads: int
        cos_sin_dtype: type[cutlass.Numeric]
        weights_out_dtype: type[cutlass.Numeric]
        coarsen: int
    @staticmethod
    def kernel(compile_key: CompileKey) -> Any: ...
    def dispatch(
        self,
        *,
        cos_sin_dtype: type[cutlass.Numeric],
        weights_out_dtype: type[cutlass.Numeric],
        **compile_key_fields: int,
    ) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        *,
        positions: torch.Tensor,
        q: torch.Tensor,
        cos_sin_cache: torch.Tensor,
        weights: torch.Tensor,
        weights_softmax_scale: float,
        weights_head_scale: float,
        q_packed: torch.Tensor,
        q_scale: torch.Tensor,
        weights_out: torch.Tensor,
    ) -> CuTeDSLLaunchSpec[IndexerQMxFp4Kernel.CompileKey]: ...
class IndexerQFp8Kernel(VllmCuTeDSLJitKernel[IndexerQFp8Kernel.CompileKey]):
    tb_size: int = ...
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        head_dim: int
        rope_dim: int
        num_heads: int
        cos_sin_dtype: type[cutlass.Numeric]
        coarsen: int
    @staticmethod
    def kernel(compile_key: CompileKey) -> Any: ...
    def dispatch(
        self,
        *,
        cos_sin_dtype: type[cutlass.Numeric],
        **compile_key_fields: int,
    ) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        *,
        positions: torch.Tensor,
        q: torch.Tensor,
        cos_sin_cache: torch.Tensor,
        weights: torch.Tensor,
        weights_softmax_scale: float,
        weights_head_scale: float,
        q_fp8: torch.Tensor,
        weights_out: torch.Tensor,
    ) -> CuTeDSLLaunchSpec[IndexerQFp8Kernel.CompileKey]: ...
_INDEXER_Q_MXFP4_KERNEL: IndexerQMxFp4Kernel
_INDEXER_Q_FP8_KERNEL: IndexerQFp8Kernel
