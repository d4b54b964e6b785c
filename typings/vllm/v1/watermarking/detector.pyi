# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
Context: TypeAlias = tuple[int, ...]
@dataclass(frozen=True, slots=True)
class WatermarkDetection:
    score: float
    p_value: float
    num_scored_tokens: int
    is_watermarked: bool
class WatermarkDetector(ABC):
    def __init__(
        self,
        context_width: int,
        p_value_threshold: float,
        deduplicate_contexts: bool = False,
    ) -> None: ...
    def detect(self, token_ids: list[int]) -> WatermarkDetection: ...
    def _prepare_inputs(self, token_ids: list[int]) -> tuple[torch.Tensor, torch.Tensor]: ...
    @abstractmethod
    def _score_tokens(self, contexts: torch.Tensor, targets: torch.Tensor) -> torch.Tensor: ...
    @abstractmethod
    def _aggregate_scores(self, token_scores: torch.Tensor) -> float: ...
    @abstractmethod
    def _get_p_value(self, score: float, num_scored_tokens: int) -> float: ...
    context_width: int
    p_value_threshold: float
    deduplicate_contexts: bool
def _is_repeated_context(context: Context, seen_contexts: set[Context]) -> bool: ...
