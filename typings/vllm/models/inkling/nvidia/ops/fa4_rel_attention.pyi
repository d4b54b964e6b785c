# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import VllmJitKernel
from vllm.config import VllmConfig
def bucket_max_seqlen_q(max_seqlen_q: int) -> int: ...
@cache
def _use_sheared_bias() -> bool: ...
def shear_rel_logits(
    rel_logits: torch.Tensor,
    cu_seqlens_q: torch.Tensor,
    cache_seqlens: torch.Tensor,
    rel_extent: int,
) -> torch.Tensor: ...
def _sm80_rel_attention(
    q: torch.Tensor,
    key_cache: torch.Tensor,
    value_cache: torch.Tensor,
    *,
    block_table: torch.Tensor,
    cache_seqlens: torch.Tensor,
    cu_seqlens_q: torch.Tensor,
    max_seqlen_q: int,
    softmax_scale: float,
    causal: bool,
    window_size: tuple[int, int],
    rel_extent: int,
    rel_logits: torch.Tensor,
    out: torch.Tensor | None,
) -> torch.Tensor: ...
@cache
def _get_score_mod(rel_extent: int) -> Callable[..., Any]: ...
def inkling_fa4_num_splits(
    *,
    is_local: bool,
    batch_size: int,
    max_query_len: int,
    num_heads: int,
    num_kv_heads: int,
    max_kv_len: int,
) -> int: ...
def _num_warps_bucket(num_reqs: int) -> int: ...
class InklingFA4RelAttentionKernel(VllmJitKernel[InklingFA4RelAttentionKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        is_local: bool
        num_heads: int
        num_kv_heads: int
        head_dim: int
        rel_extent: int
        dtype: torch.dtype
        kv_dtype: torch.dtype
        block_size: int
        window_size: tuple[int, int]
        max_seqlen_q: int
        num_splits: int
        num_warps_bucket: int | None
        large_num_reqs: bool
    @staticmethod
    def kernel(
        q: torch.Tensor,
        key_cache: torch.Tensor,
        value_cache: torch.Tensor,
        *,
        block_table: torch.Tensor,
        cache_seqlens: torch.Tensor,
        cu_seqlens_q: torch.Tensor,
        max_seqlen_q: int,
        softmax_scale: float,
        causal: bool,
        window_size: tuple[int, int],
        rel_extent: int,
        rel_logits: torch.Tensor,
        num_splits: int = 32,
        out: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def dispatch(
        self,
        *,
        is_local: bool,
        num_heads: int,
        num_kv_heads: int,
        head_dim: int,
        rel_extent: int,
        dtype: torch.dtype,
        kv_dtype: torch.dtype,
        block_size: int,
        window_size: tuple[int, int],
        max_kv_len: int,
        query_len: int,
        num_reqs: int,
    ) -> CompileKey: ...
    def _is_valid_warmup_dispatch(
        self,
        *,
        query_len: int,
        num_reqs: int,
        max_num_batched_tokens: int,
    ) -> bool: ...
    def get_warmup_keys(self, vllm_config: VllmConfig) -> list[CompileKey]: ...
    def compile(self, compile_key: CompileKey) -> None: ...
    def __call__(
        self,
        q: torch.Tensor,
        key_cache: torch.Tensor,
        value_cache: torch.Tensor,
        *,
        block_table: torch.Tensor,
        cache_seqlens: torch.Tensor,
        cu_seqlens_q: torch.Tensor,
        max_seqlen_q: int,
        softmax_scale: float,
        causal: bool,
        window_size: tuple[int, int],
        rel_extent: int,
        rel_logits: torch.Tensor,
        num_splits: int = 32,
        out: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
_INKLING_FA4_REL_ATTENTION_KERNEL: InklingFA4RelAttentionKernel
