# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_cutedsl_helper import (
    CuTeDSLLaunchSpec,
    VllmCuTeDSLJitKernel,
)
class DequantGatherKCacheKernel(VllmCuTeDSLJitKernel[DequantGatherKCacheKernel.CompileKey]):
    head_dim: int = ...
    num_warps: int = ...
    tb_size: int = ...
    num_stages: int = ...
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        block_size: int
        has_gather_lens: bool
        fp8_dim: int = 448
        group_size: int = 64
    @staticmethod
    def kernel(compile_key: CompileKey) -> Any: ...
    def dispatch(
        self,
        *,
        block_size: int,
        has_gather_lens: bool,
        fp8_dim: int = 448,
        group_size: int = 64,
    ) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        *,
        out: torch.Tensor,
        k_cache: torch.Tensor,
        seq_lens: torch.Tensor,
        gather_lens: torch.Tensor | None,
        block_table: torch.Tensor,
        block_size: int,
        offset: int,
        fp8_dim: int = 448,
        group_size: int = 64,
    ) -> CuTeDSLLaunchSpec[DequantGatherKCacheKernel.CompileKey]: ...
_DEQUANT_GATHER_K_CACHE_CUTEDSL_KERNEL: DequantGatherKCacheKernel
