# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
_any_value: Any
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import VllmJitKernel, _WarmupInputRows
from vllm.model_executor.warmup.jit_warmup_triton_helper import TritonPointerInputVariant
from vllm.triton_utils import tl, triton
V4_BYTES_PER_TOKEN: int
V41_BYTES_PER_TOKEN: int
V41_QUANT_BLOCK: int
V41_NUM_SCALES: int
V41_NVFP4_BYTES_PER_TOKEN: int
V41_NVFP4_QUANT_BLOCK: int
V41_NVFP4_NUM_SCALES: int
@triton.jit
def _quantize_and_insert_k_mxfp8_kernel(
    k_ptr: Any,
    slot_mapping_ptr: Any,
    k_cache_ptr: Any,
    num_tokens: Any,
    head_dim: tl.constexpr,
    scale_dim: tl.constexpr,
    quant_block: tl.constexpr,
    cache_block_size: tl.constexpr,
    block_stride: tl.constexpr,
    fp8_max: tl.constexpr,
    use_fnuz: tl.constexpr = False,
) -> None: ...
def quantize_and_insert_k_cache(
    k: torch.Tensor,
    k_cache: torch.Tensor,
    slot_mapping: torch.Tensor,
    block_size: int = 64,
    is_ue8m0: bool = True,
    use_fnuz: bool = False,
    bytes_per_token: int = ...,
) -> None: ...
@triton.jit
def _dequantize_and_gather_k_kernel(
    out_ptr: Any,
    out_stride0: Any,
    out_stride1: Any,
    k_cache_ptr: Any,
    seq_lens_ptr: Any,
    block_table_ptr: Any,
    offset: Any,
    gather_lens_ptr: Any,
    max_blocks_per_seq: tl.constexpr,
    fp8_dim: tl.constexpr,
    bf16_dim: tl.constexpr,
    scale_dim: tl.constexpr,
    quant_block: tl.constexpr,
    cache_block_size: tl.constexpr,
    token_data_size: tl.constexpr,
    block_stride: tl.constexpr,
    output_dim: tl.constexpr,
    fp8_max: tl.constexpr,
    n_quant_blocks: tl.constexpr,
    use_fnuz: tl.constexpr = False,
) -> None: ...
@triton.jit
def _dequantize_and_gather_k_one_pass_kernel(
    out_ptr: Any,
    out_stride0: Any,
    out_stride1: Any,
    k_cache_ptr: Any,
    seq_lens_ptr: Any,
    block_table_ptr: Any,
    offset: Any,
    gather_lens_ptr: Any,
    max_blocks_per_seq: tl.constexpr,
    fp8_dim: tl.constexpr,
    bf16_dim: tl.constexpr,
    scale_dim: tl.constexpr,
    quant_block: tl.constexpr,
    cache_block_size: tl.constexpr,
    token_data_size: tl.constexpr,
    block_stride: tl.constexpr,
    output_dim: tl.constexpr,
    fp8_max: tl.constexpr,
    n_quant_blocks: tl.constexpr,
    use_fnuz: tl.constexpr = False,
) -> None: ...
@triton.jit
def _dequantize_and_gather_k_mxfp8_kernel(
    out_ptr: Any,
    out_stride0: Any,
    out_stride1: Any,
    k_cache_ptr: Any,
    seq_lens_ptr: Any,
    block_table_ptr: Any,
    offset: Any,
    gather_lens_ptr: Any,
    max_blocks_per_seq: tl.constexpr,
    head_dim: tl.constexpr,
    scale_dim: tl.constexpr,
    quant_block: tl.constexpr,
    cache_block_size: tl.constexpr,
    block_stride: tl.constexpr,
    use_fnuz: tl.constexpr = False,
) -> None: ...
@triton.jit
def _dequantize_and_gather_k_nvfp4_kernel(
    out_ptr: Any,
    out_stride0: Any,
    out_stride1: Any,
    k_cache_ptr: Any,
    seq_lens_ptr: Any,
    block_table_ptr: Any,
    offset: Any,
    gather_lens_ptr: Any,
    max_blocks_per_seq: tl.constexpr,
    head_dim: tl.constexpr,
    scale_dim: tl.constexpr,
    quant_block: tl.constexpr,
    cache_block_size: tl.constexpr,
    block_stride: tl.constexpr,
    TILE: tl.constexpr,
) -> None: ...
_GATHER_STEPS_PER_WORKER: int
_GATHER_MIN_WORKERS: int
_GATHER_MAX_WORKERS: int
_NVFP4_GATHER_TILE: int
def gather_num_workers(max_gather_len: int | None) -> int: ...
def dequantize_and_gather_k_cache_triton(
    out: torch.Tensor,
    k_cache: torch.Tensor,
    seq_lens: torch.Tensor,
    gather_lens: torch.Tensor | None,
    block_table: torch.Tensor,
    block_size: int,
    offset: int,
    use_fnuz: bool = False,
    max_gather_len: int | None = None,
) -> None: ...
def dequantize_and_gather_k_cache(
    out: torch.Tensor,
    k_cache: torch.Tensor,
    seq_lens: torch.Tensor,
    gather_lens: torch.Tensor | None,
    block_table: torch.Tensor,
    block_size: int,
    offset: int,
    use_fnuz: bool = False,
    max_gather_len: int | None = None,
) -> None: ...
def compute_global_topk_indices_and_lens(
    topk_indices: torch.Tensor,
    token_to_req_indices: torch.Tensor,
    block_table: torch.Tensor,
    block_size: int,
    is_valid_token: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit
def _compute_global_topk_indices_and_lens_kernel(
    global_topk_indices_ptr: Any,
    global_topk_indices_stride: tl.constexpr,
    topk_lens_ptr: Any,
    topk_indices_ptr: Any,
    topk_indices_stride: tl.constexpr,
    topk: tl.constexpr,
    token_to_req_indices_ptr: Any,
    block_table_ptr: Any,
    block_table_stride: tl.constexpr,
    block_size: tl.constexpr,
    is_valid_token_ptr: Any,
    TRITON_BLOCK_SIZE: tl.constexpr,
) -> None: ...
_SPARSE_PREFILL_TOPK_ALIGNMENT: int
def combine_topk_swa_indices(
    topk_indices: torch.Tensor,
    query_start_loc: torch.Tensor,
    seq_lens: torch.Tensor,
    gather_lens: torch.Tensor,
    window_size: int,
    compress_ratio: int,
    topk: int,
    M: int,
    N: int,
    out: tuple[torch.Tensor, torch.Tensor] | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
_COMBINE_TOPK_SWA_NUM_WORKERS: int
_COMBINE_TOPK_SWA_POINTER_INPUTS: _WarmupInputRows
def _combine_topk_swa_warmup_inputs(vllm_config: Any) -> _WarmupInputRows: ...
class CombineTopkSwaIndicesKernel(VllmJitKernel[CombineTopkSwaIndicesKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        TOP_K: int
        COMPRESS_RATIO: int
        WINDOW_SIZE: int
        PADDED_TOP_K: int
        input_variant: TritonPointerInputVariant
    @staticmethod
    @triton.jit(do_not_specialize=['combined_indices_stride', 'topk_indices_stride', 'query_start_loc_ptr', 'seq_lens_ptr', 'gather_lens_ptr', 'M', 'N'])
    def kernel(
        combined_indices_ptr: Any,
        combined_indices_stride: Any,
        combined_lens_ptr: Any,
        topk_indices_ptr: Any,
        topk_indices_stride: Any,
        query_start_loc_ptr: Any,
        seq_lens_ptr: Any,
        gather_lens_ptr: Any,
        M: Any,
        N: Any,
        TOP_K: tl.constexpr,
        COMPRESS_RATIO: tl.constexpr,
        WINDOW_SIZE: tl.constexpr,
        PADDED_TOP_K: tl.constexpr,
    ) -> None: ...
    def dispatch(
        self,
        *,
        topk_width: int,
        topk_indices: bool,
        topk: int,
        compress_ratio: int,
        WINDOW_SIZE: int,
    ) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def compile(self, compile_key: CompileKey) -> None: ...
    def __call__(
        self,
        combined_indices: torch.Tensor,
        combined_lens: torch.Tensor,
        topk_indices: torch.Tensor,
        query_start_loc: torch.Tensor,
        seq_lens: torch.Tensor,
        gather_lens: torch.Tensor,
        M: int,
        N: int,
        *,
        TOP_K: int,
        COMPRESS_RATIO: int,
        WINDOW_SIZE: int,
    ) -> None: ...
_COMBINE_TOPK_SWA_INDICES_KERNEL: CombineTopkSwaIndicesKernel
def build_flashinfer_mixed_sparse_indices(
    decode_swa_indices: torch.Tensor,
    decode_compressed_indices: torch.Tensor | None,
    decode_compressed_topk_lens: torch.Tensor | None,
    prefill_topk_indices: torch.Tensor,
    query_start_loc: torch.Tensor,
    seq_lens: torch.Tensor,
    token_to_req_indices: torch.Tensor,
    swa_block_table: torch.Tensor,
    swa_block_size: int,
    compressed_block_table: torch.Tensor | None,
    compressed_block_size: int,
    window_size: int,
    compress_ratio: int,
    topk: int,
    decode_compressed_indices_are_local: bool = False,
    decode_is_valid_token: torch.Tensor | None = None,
    swa_block_span: int | None = None,
    compressed_block_span: int | None = None,
    *,
    replay_start: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit(do_not_specialize=_any_value)
def _build_flashinfer_mixed_sparse_indices_kernel(
    sparse_indices_ptr: Any,
    sparse_indices_stride: Any,
    sparse_topk_lens_ptr: Any,
    decode_swa_indices_ptr: Any,
    decode_swa_stride: Any,
    decode_compressed_indices_ptr: Any,
    decode_compressed_stride: Any,
    decode_compressed_topk_lens_ptr: Any,
    decode_is_valid_token_ptr: Any,
    prefill_topk_indices_ptr: Any,
    prefill_topk_stride: Any,
    query_start_loc_ptr: Any,
    seq_lens_ptr: Any,
    token_to_req_indices_ptr: Any,
    replay_start_ptr: Any,
    swa_block_table_ptr: Any,
    swa_block_table_stride: Any,
    swa_block_size: Any,
    swa_block_span: Any,
    compressed_block_table_ptr: Any,
    compressed_block_table_stride: Any,
    compressed_block_size: Any,
    compressed_block_span: Any,
    NUM_DECODE_TOKENS: Any,
    WINDOW_SIZE: tl.constexpr,
    SWA_INDEX_WIDTH: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    TOP_K: tl.constexpr,
    PADDED_TOP_K: tl.constexpr,
    PREFILL_TOPK_STRIDE: Any,
    DECODE_COMPRESSED_TOPK: tl.constexpr,
    DECODE_COMPRESSED_INDICES_ARE_LOCAL: tl.constexpr,
    HAS_DECODE_COMPRESSED_LENS: tl.constexpr,
    WINDOW_BLOCK_SIZE: tl.constexpr,
    TOPK_BLOCK_SIZE: tl.constexpr,
) -> None: ...
