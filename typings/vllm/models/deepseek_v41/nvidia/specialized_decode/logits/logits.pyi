# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.vocab_parallel_embedding import VocabParallelEmbedding
from vllm.models.deepseek_v41.nvidia.ops.cute_dsl import LamportAllGather
class SpecializedDecodeLogitsProcessor(LogitsProcessor):
    def __init__(self, vocab_size: int, all_gather: LamportAllGather | None = None) -> None: ...
    def _apply_head(
        self,
        lm_head: VocabParallelEmbedding,
        hidden_states: torch.Tensor,
        embedding_bias: torch.Tensor | None,
    ) -> torch.Tensor: ...
    def _gather_logits(self, logits: torch.Tensor) -> torch.Tensor: ...
    pdl: bool
    all_gather: LamportAllGather | None
