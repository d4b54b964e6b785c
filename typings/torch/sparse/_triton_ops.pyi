# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import triton.language  # type: ignore[import-not-found, import-untyped]
from torch import Tensor
from typing import Any
from weakref import ReferenceType
from functools import lru_cache
import torch
TORCH_SPARSE_BSR_SCATTER_MM_LRU_CACHE_SIZE: int
def check(cond: Any, msg: Any) -> None: ...
def check_bsr_layout(f_name: Any, t: Any) -> None: ...
def check_device(f_name: Any, t: Any, device: Any) -> None: ...
def check_mm_compatible_shapes(f_name: Any, lhs: Any, rhs: Any) -> None: ...
def check_dtype(f_name: Any, t: Any, dtype: Any, *additional_dtypes: Any) -> None: ...
def check_blocksize(f_name: Any, blocksize: Any) -> None: ...
def make_triton_contiguous(t: Any) -> Any: ...
def broadcast_batch_dims(f_name: Any, *tensors: Any) -> Any: ...
def slicer(dim: Any, slice_range: Any, *tensors: Any) -> Any: ...
def multidim_slicer(dims: Any, slices: Any, *tensors: Any) -> Any: ...
def ptr_stride_extractor(*tensors: Any) -> Any: ...
def grid_partitioner(full_grid: Any, grid_blocks: Any, tensor_dims_map: Any) -> Any: ...
def launch_kernel(
    kernel: Any,
    tensor_dims_map: Any,
    full_grid: Any,
    grid_blocks: Any = None,
) -> None: ...
def prepare_inputs(bsr: Any, *dense_tensors: Any) -> Any: ...
def broadcast_batch_dims_bsr(f_name: Any, bsr: Any, *tensors: Any) -> Tensor: ...
def tile_to_blocksize(t: Any, blocksize: Any) -> Any: ...
def as1Dbatch(tensor: Any) -> Any: ...
def scatter_mm(blocks: Any, others: Any, indices_data: Any, *, accumulators: Any = None) -> Any: ...
def scatter_mm_meta(
    M: Any,
    K: Any,
    N: Any,
    Ms: Any,
    Ks: Any,
    GROUP_SIZE: Any = None,
    TILE_M: Any = None,
    TILE_N: Any = None,
    SPLIT_N: Any = None,
    num_warps: Any = None,
    num_stages: Any = None,
    **extra: Any,
) -> Any: ...
def bsr_dense_addmm_meta(
    M: Any,
    K: Any,
    N: Any,
    Ms: Any,
    Ks: Any,
    beta: Any,
    alpha: Any,
    SPLIT_N: Any = None,
    GROUP_SIZE_ROW: Any = None,
    num_warps: Any = None,
    num_stages: Any = None,
    sparsity: Any = None,
    dtype: Any = None,
    out_dtype: Any = None,
    _version: Any = 0,
    **extra: Any,
) -> Any: ...
class TensorAsKey:
    def __init__(self, obj: Any) -> None: ...
    def __hash__(self) -> int: ...
    def __eq__(self, other: Any) -> Any: ...
    @property
    def obj(self) -> Any: ...
    _obj_ref: ReferenceType[Any]
    key: Any
    _hash: int
@lru_cache(maxsize=TORCH_SPARSE_BSR_SCATTER_MM_LRU_CACHE_SIZE)
def _bsr_scatter_mm_indices_data(
    indices_format: Any,
    M: Any,
    K: Any,
    N: Any,
    Ms: Any,
    Ks: Any,
    nbatches: Any,
    SPLIT_N: Any,
    compressed_sparse_tensor_as_key: Any,
) -> Any: ...
def bsr_scatter_mm_indices_data(
    bsr: Any,
    other: Any,
    indices_format: Any = 'bsr_strided_mm_compressed',
    **meta_input: Any,
) -> Any: ...
def bsr_scatter_mm(bsr: Any, other: Any, indices_data: Any = None, out: Any = None) -> Any: ...
def _int_bsr_dense_addmm(
    input: torch.Tensor,
    bsr: torch.Tensor,
    dense: torch.Tensor,
    *,
    beta: Any = 1,
    alpha: Any = 1,
    left_alpha: torch.Tensor | None = None,
    right_alpha: torch.Tensor | None = None,
    out: torch.Tensor | None = None,
    skip_checks: bool = False,
    max_grid: tuple[int | None, int | None, int | None] | None = None,
    meta: dict[Any, Any] | None = None,
) -> Any: ...
def bsr_dense_addmm(
    input: torch.Tensor,
    bsr: torch.Tensor,
    dense: torch.Tensor,
    *,
    beta: Any = 1,
    alpha: Any = 1,
    left_alpha: torch.Tensor | None = None,
    right_alpha: torch.Tensor | None = None,
    out: torch.Tensor | None = None,
    skip_checks: bool = False,
    max_grid: tuple[int | None, int | None, int | None] | None = None,
    meta: dict[Any, Any] | None = None,
) -> Any: ...
import triton  # type: ignore[import-not-found, import-untyped]
import triton.language as tl  # type: ignore[import-not-found, import-untyped]
@triton.jit
def _sampled_addmm_kernel(
    alpha: Any,
    beta: Any,
    IS_BETA_ZERO: tl.constexpr,
    BLOCKSIZE_ROW: tl.constexpr,
    BLOCKSIZE_COL: tl.constexpr,
    k: Any,
    TILE_K: tl.constexpr,
    values_ptr: Any,
    values_batch_stride: Any,
    values_nnz_stride: Any,
    values_row_block_stride: Any,
    values_col_block_stride: Any,
    crow_indices_ptr: Any,
    crow_indices_batch_stride: Any,
    crow_indices_stride: Any,
    col_indices_ptr: Any,
    col_indices_batch_stride: Any,
    col_indices_stride: Any,
    mat1_ptr: Any,
    mat1_batch_stride: Any,
    mat1_tiled_row_stride: Any,
    mat1_tiled_col_stride: Any,
    mat1_row_block_stride: Any,
    mat1_col_block_stride: Any,
    mat2_ptr: Any,
    mat2_batch_stride: Any,
    mat2_tiled_row_stride: Any,
    mat2_tiled_col_stride: Any,
    mat2_row_block_stride: Any,
    mat2_col_block_stride: Any,
    acc_dtype: tl.constexpr,
    allow_tf32: tl.constexpr,
) -> None: ...
@triton.jit
def _bsr_strided_dense_rowspace_kernel(
    values_ptr: Any,
    values_batch_stride: Any,
    values_nnz_stride: Any,
    values_row_block_stride: Any,
    values_col_block_stride: Any,
    crow_indices_ptr: Any,
    crow_indices_batch_stride: Any,
    crow_indices_stride: Any,
    col_indices_ptr: Any,
    col_indices_batch_stride: Any,
    col_indices_stride: Any,
    dense_ptr: Any,
    dense_batch_stride: Any,
    dense_tiled_row_stride: Any,
    dense_tiled_col_stride: Any,
    dense_row_block_stride: Any,
    dense_col_block_stride: Any,
    output_ptr: Any,
    output_batch_stride: Any,
    output_tiled_row_stride: Any,
    output_tiled_col_stride: Any,
    output_row_block_stride: Any,
    output_col_block_stride: Any,
    BLOCKSIZE_ROW: tl.constexpr,
    BLOCKSIZE_COL: tl.constexpr,
    acc_dtype: tl.constexpr,
    allow_tf32: tl.constexpr,
    GROUP_SIZE_ROW: tl.constexpr,
) -> None: ...
def _run_sampled_addmm_kernel(
    alpha: Any,
    beta: Any,
    is_beta_zero: Any,
    blocksize: Any,
    k: Any,
    tile_k: Any,
    values: Any,
    crow_indices: Any,
    col_indices: Any,
    mat1: Any,
    mat2: Any,
    max_grid: Any,
) -> None: ...
def sampled_addmm(
    input: torch.Tensor,
    mat1: torch.Tensor,
    mat2: torch.Tensor,
    *,
    beta: Any = 1.0,
    alpha: Any = 1.0,
    out: torch.Tensor | None = None,
    skip_checks: bool = False,
    max_grid: tuple[int | None, int | None, int | None] | None = None,
) -> Any: ...
def bsr_dense_mm(
    bsr: torch.Tensor,
    dense: torch.Tensor,
    *,
    out: torch.Tensor | None = None,
    skip_checks: bool = False,
    max_grid: tuple[int | None, int | None, int | None] | None = None,
    meta: dict[Any, Any] | None = None,
) -> Any: ...
@triton.jit
def _bsr_softmax_kernel(
    crow_indices_ptr: Any,
    crow_indices_batch_stride: Any,
    crow_indices_stride: Any,
    values_ptr: Any,
    values_batch_stride: Any,
    values_row_block_stride: Any,
    values_nnz_col_block_stride: Any,
    row_block: Any,
    col_block: Any,
    MAX_ROW_NNZ: tl.constexpr,
    TILE: tl.constexpr,
) -> None: ...
def bsr_softmax(input: Any, max_row_nnz: Any = None) -> Any: ...
def _scaled_dot_product_attention(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attn_mask: torch.Tensor | None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: float | None = None,
) -> Any: ...
@triton.jit
def _scatter_mm2_kernel(
    M: tl.constexpr,
    K: tl.constexpr,
    N: tl.constexpr,
    blocks_ptr: Any,
    blocks_stride_P: Any,
    blocks_stride_M: Any,
    blocks_stride_K: Any,
    others_ptr: Any,
    others_stride_Q: Any,
    others_stride_K: Any,
    others_stride_N: Any,
    accumulators_ptr: Any,
    accumulators_stride_R: Any,
    accumulators_stride_M: Any,
    accumulators_stride_N: Any,
    pq_offsets_ptr: Any,
    pq_offsets_stride: Any,
    pq_ptr: Any,
    pq_stride_T: Any,
    pq_stride_1: Any,
    dot_out_dtype: tl.constexpr,
    TILE_M: tl.constexpr,
    TILE_N: tl.constexpr,
    allow_tf32: tl.constexpr,
) -> None: ...
def _scatter_mm2(
    blocks: torch.Tensor,
    others: torch.Tensor,
    pq_offsets: torch.Tensor,
    pq_indices: torch.Tensor,
    accumulators: torch.Tensor,
) -> None: ...
@triton.jit
def _scatter_mm6_kernel(
    nbatches: Any,
    Ms: Any,
    Ks: tl.constexpr,
    N: Any,
    blocks_ptr: Any,
    blocks_stride_P: Any,
    blocks_stride_M: Any,
    blocks_stride_K: Any,
    others_ptr: Any,
    others_stride_B: Any,
    others_stride_K: Any,
    others_stride_N: Any,
    accumulators_ptr: Any,
    accumulators_stride_B: Any,
    accumulators_stride_M: Any,
    accumulators_stride_N: Any,
    c_indices_ptr: Any,
    r_offsets_ptr: Any,
    p_offsets_ptr: Any,
    q_offsets_ptr: Any,
    is_compressed: tl.constexpr,
    dot_out_dtype: tl.constexpr,
    SPLIT_N: tl.constexpr,
    TILE_M: tl.constexpr,
    TILE_N: tl.constexpr,
    GROUP_SIZE: tl.constexpr,
    allow_tf32: tl.constexpr,
) -> None: ...
def _scatter_mm6(
    blocks: torch.Tensor,
    others: torch.Tensor,
    c_indices: torch.Tensor,
    r_offsets: torch.Tensor,
    p_offsets: torch.Tensor,
    q_offsets: torch.Tensor,
    meta: dict[Any, Any],
    accumulators: torch.Tensor,
    force_contiguous: bool = True,
) -> None: ...
@triton.jit
def _bsr_strided_addmm_kernel(
    values_ptr: Any,
    values_batch_stride: Any,
    values_nnz_stride: Any,
    values_row_block_stride: Any,
    values_col_block_stride: Any,
    crow_indices_ptr: Any,
    crow_indices_batch_stride: Any,
    crow_indices_stride: Any,
    col_indices_ptr: Any,
    col_indices_batch_stride: Any,
    col_indices_stride: Any,
    input_ptr: Any,
    input_batch_stride: Any,
    input_tiled_row_stride: Any,
    input_tiled_col_stride: Any,
    input_row_block_stride: Any,
    input_col_block_stride: Any,
    dense_ptr: Any,
    dense_batch_stride: Any,
    dense_tiled_row_stride: Any,
    dense_tiled_col_stride: Any,
    dense_row_block_stride: Any,
    dense_col_block_stride: Any,
    left_alpha_ptr: Any,
    left_alpha_batch_stride: Any,
    left_alpha_tiled_row_stride: Any,
    left_alpha_tiled_col_stride: tl.constexpr,
    left_alpha_row_block_stride: Any,
    left_alpha_col_block_stride: tl.constexpr,
    right_alpha_ptr: Any,
    right_alpha_batch_stride: Any,
    right_alpha_tiled_row_stride: tl.constexpr,
    right_alpha_tiled_col_stride: Any,
    right_alpha_row_block_stride: tl.constexpr,
    right_alpha_col_block_stride: Any,
    output_ptr: Any,
    output_batch_stride: Any,
    output_tiled_row_stride: Any,
    output_tiled_col_stride: Any,
    output_row_block_stride: Any,
    output_col_block_stride: Any,
    beta: Any,
    alpha: Any,
    beta_is_one: tl.constexpr,
    beta_is_nonzero: tl.constexpr,
    alpha_is_one: tl.constexpr,
    left_alpha_is_one: tl.constexpr,
    right_alpha_is_one: tl.constexpr,
    BLOCKSIZE_ROW: tl.constexpr,
    BLOCKSIZE_COL: tl.constexpr,
    BLOCKSIZE_INNER: tl.constexpr,
    acc_dtype: tl.constexpr,
    allow_tf32: tl.constexpr,
    GROUP_SIZE_ROW: tl.constexpr,
    SPLIT_N: tl.constexpr,
) -> None: ...
