# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import ModelConfig
from vllm.model_executor.layers.vocab_parallel_embedding import (
    ParallelLMHead,
    VocabParallelEmbedding,
)
logger: _VllmLogger
_TIE_CHECKED: str
@dataclass(slots=True)
class _UntiedLMHead:
    name: str
    lm_head: ParallelLMHead
    embed_tokens: VocabParallelEmbedding
    @property
    def weight_name(self) -> str: ...
    def tie(self, model: nn.Module) -> None: ...
def _get_untied_lm_head(model: nn.Module) -> _UntiedLMHead | None: ...
def maybe_retie_word_embeddings(model: nn.Module, model_config: ModelConfig) -> None: ...
