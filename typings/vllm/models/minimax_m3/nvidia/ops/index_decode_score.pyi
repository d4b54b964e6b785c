# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cutlass  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cuda.bindings.driver import CUstream  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass import cute  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cute.nvgpu import cpasync  # type: ignore[attr-defined, import-not-found, import-untyped]
@cute.jit
def _fp8_to_f16_mma_fragments(src: cute.Tensor) -> tuple[Any, Any]: ...
class IndexDecodeScoreKernel:
    BLOCK_K: int = ...
    BAR_MMA: int = ...
    num_stages: int = ...
    def __init__(
        self,
        dtype: type[cutlass.Numeric],
        num_heads: int,
        max_decode_query_len: int,
        split_k: int,
        head_dim: int = 128,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        gQ: cute.Tensor,
        gK_cache: cute.Tensor,
        block_table: cute.Tensor,
        score: cute.Tensor,
        seq_lens: cute.Tensor,
        stream: CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        Q_tma: cpasync.TmaInfo,
        K_tma: cpasync.TmaInfo,
        block_table: cute.Tensor,
        score: cute.Tensor,
        seq_lens: cute.Tensor,
        decode_query_len: Any,
    ) -> None: ...
    @cache
    @staticmethod
    def compile(
        dtype: type[cutlass.Numeric],
        num_heads: int,
        max_decode_query_len: int,
        split_k: int,
        head_dim: int = 128,
    ) -> Any: ...
    dtype: type[cutlass.Numeric]
    num_heads: int
    max_decode_query_len: int
    split_k: int
    head_dim: int
def minimax_m3_index_decode_score_cutedsl(
    idx_q: torch.Tensor,
    index_kv_cache: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    max_seq_len: int,
    init_blocks: int,
    local_blocks: int,
    num_kv_heads: int,
    decode_query_len: int,
    max_decode_query_len: int,
    score_out: torch.Tensor,
) -> torch.Tensor: ...
