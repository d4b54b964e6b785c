# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.sparse import Embedding  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.vocab_parallel_embedding import ParallelLMHead
from vllm.model_executor.models.utils import WeightsMapper
class _ParseAuxMTPInner(nn.Module):
    def __init__(self, vocab_size: int, hidden_size: int) -> None: ...
    def forward(self, input_ids: torch.Tensor, hidden_states: torch.Tensor) -> Any: ...
    embed_tokens: Embedding
    extra_proj: Linear
    extra_head: Linear
class ParseAuxMTPModel(nn.Module):
    has_own_embed_tokens: bool = ...
    has_own_lm_head: bool = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: Any,
    ) -> torch.Tensor: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    model: _ParseAuxMTPInner
    lm_head: ParallelLMHead
    logits_processor: LogitsProcessor
