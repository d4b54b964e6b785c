# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Uint64  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_cutedsl_helper import (
    CuTeDSLLaunchSpec,
    VllmCuTeDSLJitKernel,
)
from vllm.model_executor.warmup.jit_warmup_triton_helper import LaunchSpec, VllmTritonJitKernel
from vllm.triton_utils import tl, triton
def _dcp_merge_topk_and_interleave(vllm_config: Any) -> tuple[int, int]: ...
def dcp_topk_score_bits(logits_dtype: torch.dtype) -> int: ...
def dcp_topk_id_bits(num_positions: int) -> int: ...
def stable_topk_from_gathered_candidates_cutedsl(
    gathered: torch.Tensor,
    topk: int,
    out: torch.Tensor | None = None,
    score_bits: int = 32,
    id_bits: int = 32,
) -> torch.Tensor: ...
def pack_dcp_topk_candidates_cutedsl(
    logits: torch.Tensor,
    topk_indices: torch.Tensor,
    packed: torch.Tensor,
    dcp_rank: int,
    dcp_world_size: int,
    cp_interleave: int,
    row_starts: torch.Tensor | None,
) -> None: ...
class PackDCPTopkCandidatesKernel(VllmTritonJitKernel[PackDCPTopkCandidatesKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        dcp_rank: int
        dcp_world_size: int
        cp_interleave: int
        has_row_starts: bool
        topk: int
        block_size: int
    @staticmethod
    @triton.jit(do_not_specialize=['logits_stride0', 'logits_stride1', 'topk_stride0', 'topk_stride1', 'packed_stride0', 'packed_stride1', 'packed_stride2', 'num_cols'])
    def kernel(
        logits: Any,
        topk_indices: Any,
        packed: Any,
        row_starts: Any,
        logits_stride0: Any,
        logits_stride1: Any,
        topk_stride0: Any,
        topk_stride1: Any,
        packed_stride0: Any,
        packed_stride1: Any,
        packed_stride2: Any,
        num_cols: Any,
        DCP_RANK: tl.constexpr,
        DCP_WORLD_SIZE: tl.constexpr,
        CP_INTERLEAVE: tl.constexpr,
        HAS_ROW_STARTS: tl.constexpr,
        TOPK: tl.constexpr,
        BLOCK_SIZE: tl.constexpr,
    ) -> None: ...
    def dispatch(self, *, has_row_starts: bool, **compile_key_fields: int) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        logits: torch.Tensor,
        topk_indices: torch.Tensor,
        packed: torch.Tensor,
        row_starts_arg: torch.Tensor,
        *,
        logits_stride0: int,
        logits_stride1: int,
        topk_stride0: int,
        topk_stride1: int,
        packed_stride0: int,
        packed_stride1: int,
        packed_stride2: int,
        num_cols: int,
        dcp_rank: int,
        dcp_world_size: int,
        cp_interleave: int,
        has_row_starts: bool,
        topk: int,
        block_size: int,
    ) -> LaunchSpec: ...
class StableTopKFromGatheredCandidatesKernel(VllmCuTeDSLJitKernel[StableTopKFromGatheredCandidatesKernel.CompileKey]):
    tb_size: int = ...
    hist_bins: int = ...
    radix_bits: int = ...
    key_bits = Uint64.width
    hist_chunks: int = ...
    warps_per_block: Any = ...
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        topk: int
        num_candidates: int
        score_bits: int = 32
        id_bits: int = 32
    @staticmethod
    def kernel(compile_key: CompileKey) -> Any: ...
    def dispatch(self, **compile_key_fields: int) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        gathered: torch.Tensor,
        out: torch.Tensor,
        *,
        topk: int,
        score_bits: int = 32,
        id_bits: int = 32,
    ) -> CuTeDSLLaunchSpec[CompileKey]: ...
_PACK_DCP_TOPK_CANDIDATES_KERNEL: PackDCPTopkCandidatesKernel
_STABLE_TOPK_FROM_GATHERED_CANDIDATES_KERNEL: StableTopKFromGatheredCandidatesKernel
