# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.attention.mla_attention import MLACommonPrefillMetadata
def context_row_indices(
    chunk: MLACommonPrefillMetadata.ContextChunk,
    device: torch.device,
) -> torch.Tensor: ...
def gather_compressed_context(
    cache: torch.Tensor,
    workspace: torch.Tensor,
    block_table: torch.Tensor,
    chunk: MLACommonPrefillMetadata.ContextChunk,
    gather: Callable[[torch.Tensor, torch.Tensor], object],
    cache_dtype: torch.dtype,
) -> torch.Tensor: ...
def expand_context(
    gathered: torch.Tensor,
    scale: torch.Tensor,
    row_indices: torch.Tensor,
    cu_seq_lens: torch.Tensor,
    weight: torch.Tensor,
    num_heads: int,
    qk_nope_head_dim: int,
    qk_rope_head_dim: int,
    v_head_dim: int,
) -> tuple[torch.Tensor, torch.Tensor]: ...
