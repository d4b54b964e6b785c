# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.attention.backends.rocm_aiter_fa import AiterFlashAttentionMetadata
logger: _VllmLogger
QUERY_LEN: int
MIN_QUERY_LEN: int
GQA: int
HEAD_SIZE: int
BLOCK_SIZES: tuple[int, int]
MAX_KV_HEADS: int
def supports_layer(
    num_heads: int,
    num_kv_heads: int,
    head_size: int,
    alibi_slopes: torch.Tensor | None,
    sinks: torch.Tensor | None,
    logits_soft_cap: float,
) -> bool: ...
def uniform_query_len(
    num_decodes: int,
    num_decode_tokens: int,
    decode_max_query_len: int,
) -> bool: ...
def layout_supported(
    query: torch.Tensor,
    key_cache: torch.Tensor,
    value_cache: torch.Tensor,
    output: torch.Tensor,
    seq_lens: torch.Tensor,
    block_table: torch.Tensor,
) -> bool: ...
def _fly() -> Any: ...
def _balanced_grid(
    num_decodes: int,
    kv_heads: int,
    device: torch.device,
) -> tuple[int, int, int] | None: ...
def map_buffers(max_requests: int, device: torch.device) -> tuple[torch.Tensor, torch.Tensor]: ...
def verify_map(
    seq_lens: torch.Tensor,
    kv_heads: int,
    out: tuple[torch.Tensor, torch.Tensor] | None = None,
) -> tuple[torch.Tensor, torch.Tensor] | None: ...
def fast_verify(
    query: torch.Tensor,
    key_cache: torch.Tensor,
    value_cache: torch.Tensor,
    output: torch.Tensor,
    attn_metadata: AiterFlashAttentionMetadata,
    num_decodes: int,
    num_decode_tokens: int,
    decode_max_query_len: int,
    softmax_scale: float,
    sliding_window: int,
    layer: torch.nn.Module,
    maps: tuple[torch.Tensor, torch.Tensor] | None = None,
) -> bool: ...
