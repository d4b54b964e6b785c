# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_cutedsl_helper import (
    CuTeDSLLaunchSpec,
    VllmCuTeDSLJitKernel,
)
class CandidatePagePlanKernel(VllmCuTeDSLJitKernel[tuple[int, int]]):
    @staticmethod
    def kernel(key: tuple[int, int]) -> Any: ...
    def get_warmup_keys(
        self,
        *,
        page_size: int,
        sparse_block_size: int,
    ) -> list[tuple[int, int]]: ...
    def warmup_inputs(self, key: tuple[int, int]) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        block_table: torch.Tensor,
        sparse_indices: torch.Tensor,
        valid_end: torch.Tensor,
        row_indices: torch.Tensor,
        physical_blocks: torch.Tensor,
        *,
        page_size: int,
        sparse_block_size: int,
    ) -> CuTeDSLLaunchSpec[tuple[int, int]]: ...
class CandidatePagedLogitsKernel(VllmCuTeDSLJitKernel[CandidatePagedLogitsKernel.CompileKey]):
    @dataclass(frozen=True)
    class CompileKey:
        page_size: int
        sparse_block_size: int
        aligned_cache: bool = True
        use_tma: bool = True
        tile_tokens: int = 64
    @staticmethod
    def kernel(key: CompileKey) -> Any: ...
    def get_warmup_keys(self, *, page_size: int, sparse_block_size: int) -> list[CompileKey]: ...
    def warmup_inputs(self, key: CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        q: torch.Tensor,
        cache: torch.Tensor,
        weights: torch.Tensor,
        sparse_indices: torch.Tensor,
        physical_blocks: torch.Tensor,
        valid_end: torch.Tensor,
        logits: torch.Tensor,
        *,
        sparse_block_size: int,
        tile_tokens: int | None = None,
    ) -> CuTeDSLLaunchSpec[CompileKey]: ...
prepare_candidate_pages: CandidatePagePlanKernel
candidate_paged_logits: CandidatePagedLogitsKernel
