# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _merge_mla_segments_kernel(
    out_ptr: Any,
    lse_ptr: Any,
    segm_output_ptr: Any,
    segm_max_ptr: Any,
    segm_expsum_ptr: Any,
    seq_lens_ptr: Any,
    num_query_heads: tl.constexpr,
    out_stride0: tl.int64,  # type: ignore[valid-type]
    out_stride1: tl.int64,  # type: ignore[valid-type]
    lse_stride0: tl.int64,  # type: ignore[valid-type]
    TILE_SIZE: tl.constexpr,
    KV_LORA_RANK: tl.constexpr,
    NUM_SEGMENTS_PER_SEQ: tl.constexpr,
    LOGE2: tl.constexpr,
) -> None: ...
def merge_mla_segments_triton(
    segm_output: torch.Tensor,
    segm_max: torch.Tensor,
    segm_expsum: torch.Tensor,
    seq_lens: torch.Tensor,
    tile_size: int,
    out_dtype: torch.dtype,
) -> tuple[torch.Tensor, torch.Tensor]: ...
