# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
_HERE: str
_SOURCE: str
MAX_BLOCKS: int
MIN_CHUNK: int
_NAME: str
_ext: Any | None
_build_failed: bool
def _compile() -> Any: ...
def build() -> bool: ...
def _ready() -> bool: ...
def _load() -> Any: ...
def decode_top_k(
    logits: Any,
    next_n: Any,
    seq_lens: Any,
    indices: Any,
    topk_tokens: Any,
) -> bool: ...
def candidate_top_k(
    logits: Any,
    next_n: Any,
    seq_lens: Any,
    candidates: Any,
    block_size: Any,
    indices: Any,
    topk_tokens: Any,
) -> bool: ...
def candidate_logits_top_k(
    q_fp8: Any,
    kv_cache: Any,
    weights: Any,
    seq_lens: Any,
    block_table: Any,
    candidates: Any,
    block_size: Any,
    indices: Any,
    topk_tokens: Any,
    dense_is_aiter_gluon: Any,
    requires_padding: Any,
) -> bool: ...
def select_candidates(
    logits: Any,
    next_n: Any,
    seq_lens: Any,
    block_size: Any,
    candidates: Any,
) -> bool: ...
def skip_decode_fill(
    has_prefill: Any,
    num_decode_tokens: Any,
    num_tokens: Any,
    decode: Any,
) -> bool: ...
def top_k_per_row_decode_512(
    logits: torch.Tensor,
    next_n: int,
    seq_lens: torch.Tensor,
    indices: torch.Tensor,
    max_blocks: int = ...,
    min_chunk: int = ...,
    register_select: bool = True,
) -> None: ...
