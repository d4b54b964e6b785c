# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
TOKEN_FP8_DIM: int
TOKEN_BF16_DIM: int
TOKEN_SCALE_DIM: int
QUANT_BLOCK_SIZE: int
OUTPUT_DIM: int
TOKEN_DATA_SIZE: int
@triton.jit
def _dequant_gather_slots_kernel(
    out_ptr: Any,
    cache_ptr: Any,
    indices_ptr: Any,
    cache_block_size: tl.constexpr,
    token_data_size: tl.constexpr,
    block_stride: tl.int64,  # type: ignore[valid-type]
    fp8_dim: tl.constexpr,
    bf16_dim: tl.constexpr,
    scale_dim: tl.constexpr,
    quant_block: tl.constexpr,
    output_dim: tl.constexpr,
    n_quant_blocks: tl.constexpr,
) -> None: ...
def dequant_gather_slots(
    out: torch.Tensor,
    cache: torch.Tensor,
    indices: torch.Tensor,
    cache_block_size: int,
) -> None: ...
def xpu_sparse_decode_fp8(
    q: torch.Tensor,
    kv_cache: torch.Tensor | None,
    swa_kv_cache: torch.Tensor,
    swa_only: bool,
    topk_indices: torch.Tensor | None,
    topk_lens: torch.Tensor | None,
    swa_indices: torch.Tensor,
    swa_lens: torch.Tensor,
    attn_sink: torch.Tensor,
    softmax_scale: float,
    head_dim: int,
    nope_head_dim: int,
    rope_head_dim: int,
    out: torch.Tensor,
) -> None: ...
