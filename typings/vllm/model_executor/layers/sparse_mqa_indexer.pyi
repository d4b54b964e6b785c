# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.v1.attention.backends.mla.indexer import DeepseekV32IndexerPrefillChunkMetadata
def _prefill_k_workspaces(
    total_seq_lens: int,
    head_dim: int,
    use_fp4_cache: bool,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _gather_prefill_chunk_k(
    kv_cache: torch.Tensor,
    k_quant_full: torch.Tensor,
    k_scale_full: torch.Tensor,
    chunk: DeepseekV32IndexerPrefillChunkMetadata,
) -> tuple[torch.Tensor, torch.Tensor]: ...
class SparseMQAIndexer(nn.Module):
    weights_dtype: dtype = ...
    def __init__(
        self,
        k_cache: Any,
        topk_tokens: int,
        head_dim: int,
        max_total_seq_len: int,
        topk_indices_buffer: torch.Tensor,
        candidate_blocks: torch.Tensor,
        candidate_block_size: int,
    ) -> None: ...
    def _reserve_workspaces(self, device: torch.device) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        q_quant: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
        k: torch.Tensor | None,
        weights: torch.Tensor,
    ) -> torch.Tensor: ...
    k_cache: Any
    topk_tokens: int
    head_dim: int
    max_total_seq_len: int
    topk_indices_buffer: Tensor
    candidate_blocks: Tensor
    candidate_block_size: int
    use_fp4_cache: bool
