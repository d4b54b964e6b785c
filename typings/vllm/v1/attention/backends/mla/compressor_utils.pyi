# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_triton_helper import LaunchSpec, VllmTritonJitKernel
from vllm.triton_utils import tl, triton
_DSPARK_SWA_INDEX_ALIGNMENT: int
def get_dspark_swa_index_width(window_size: int, num_speculative_tokens: int) -> int: ...
class CompressedSlotMappingKernel(VllmTritonJitKernel[CompressedSlotMappingKernel.CompileKey]):
    TRITON_BLOCK_SIZE: int = ...
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        compress_ratio: int
        triton_block_size: int
        block_size: int
        dcp_world_size: int
        cp_interleave: int
    @staticmethod
    @triton.jit(do_not_specialize=['block_table_stride'])
    def kernel(
        compressed_slot_mapping_ptr: Any,
        slot_mapping_ptr: Any,
        query_start_loc_ptr: Any,
        seq_lens_ptr: Any,
        block_table_ptr: Any,
        block_table_stride: Any,
        block_size: Any,
        dcp_world_size: Any,
        cp_interleave: Any,
        COMPRESS_RATIO: tl.constexpr,
        PAD_ID: tl.constexpr,
        TRITON_BLOCK_SIZE: tl.constexpr,
    ) -> None: ...
    def dispatch(
        self,
        *,
        compress_ratio: int,
        block_size: int,
        dcp_world_size: int,
        cp_interleave: int,
    ) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        compressed_slot_mapping: torch.Tensor,
        slot_mapping: torch.Tensor,
        query_start_loc: torch.Tensor,
        seq_lens: torch.Tensor,
        block_table: torch.Tensor,
        block_size: int,
        compress_ratio: int,
        dcp_world_size: int,
        cp_interleave: int,
    ) -> LaunchSpec: ...
def get_compressed_slot_mapping(
    num_tokens: int,
    slot_mapping: torch.Tensor,
    query_start_loc: torch.Tensor,
    seq_lens: torch.Tensor,
    block_table: torch.Tensor,
    block_size: int,
    compress_ratio: int,
    out: torch.Tensor | None = None,
    dcp_world_size: int = 1,
    cp_interleave: int = 1,
) -> torch.Tensor: ...
_COMPRESSED_SLOT_MAPPING_KERNEL: CompressedSlotMappingKernel
