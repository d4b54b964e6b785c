# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Protocol, runtime_checkable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config.watermarking import WatermarkContextScope
@dataclass(frozen=True, slots=True)
class WatermarkSample:
    token_ids: torch.Tensor
    logits: torch.Tensor
@dataclass(frozen=True)
class RandomSampler:
    expanded_idx_mapping: torch.Tensor
    temperatures: torch.Tensor
    seeds: torch.Tensor
    positions: torch.Tensor
    use_fp64: bool = False
    is_drafting: bool = False
    logits_cache: torch.Tensor | None = None
    logits_cache_col: torch.Tensor | None = None
    logits_cache_source: torch.Tensor | None = None
    def __call__(self, logits: torch.Tensor) -> torch.Tensor: ...
@dataclass(slots=True)
class DraftContextState:
    contexts: torch.Tensor
    enabled: torch.Tensor
    prior_contexts: torch.Tensor
    prompt_lens: torch.Tensor
    deduplicate_contexts: WatermarkContextScope
    deduplicate_contexts_max_history: int | None
    all_token_ids: torch.Tensor | None = None
    total_lens: torch.Tensor | None = None
class Watermarker(ABC):
    @property
    @abstractmethod
    def context_width(self) -> int: ...
    def sample(
        self,
        logits: torch.Tensor,
        contexts: torch.Tensor,
        random_sampler: RandomSampler | None = None,
        skip_mask: torch.Tensor | None = None,
    ) -> WatermarkSample: ...
    @abstractmethod
    def _sample_watermarked(
        self,
        logits: torch.Tensor,
        contexts: torch.Tensor,
    ) -> WatermarkSample: ...
    def _try_sample_mixed(
        self,
        logits: torch.Tensor,
        contexts: torch.Tensor,
        skip_mask: torch.Tensor,
        random_sampler: RandomSampler,
    ) -> WatermarkSample | None: ...
    def _try_sample_block(
        self,
        logits: torch.Tensor,
        num_steps: int,
        random_sampler: RandomSampler,
        state: DraftContextState,
    ) -> torch.Tensor | None: ...
@runtime_checkable
class SupportsSpeculativeDecoding(Protocol):
    draft_watermarker: Watermarker
    target_watermarker: Watermarker
