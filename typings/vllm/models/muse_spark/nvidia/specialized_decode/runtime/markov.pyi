# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.models.qwen3_dspark import DSparkMarkovHead
logger: _VllmLogger
MARKOV_BLOCK: int
@dataclass(frozen=True, slots=True)
class FusedMarkovParams:
    w1: torch.Tensor
    vocab_size: int
    output_multiplier: float
    soft_cap: float | None
    inv_soft_cap: float
    vocab_shard: MarkovVocabShard | None = None
@dataclass(frozen=True, slots=True)
class MarkovVocabShard:
    tp_size: int
    size: int
    offset: int
STEP_PDL_MAX_ROWS: int
STEP_BLOCKS: Any
MIN_STEP_BLOCK: int | Any
def step_block(num_rows: int) -> int: ...
class VocabParallelMarkovHead(DSparkMarkovHead):
    def __init__(
        self,
        vocab_size: int,
        draft_vocab_size: int,
        markov_rank: int,
        prefix: str,
        quant_config: QuantizationConfig | None = None,
    ) -> None: ...
    def align_vocab_shard(self) -> None: ...
    def local_bias(self, markov_embed: torch.Tensor) -> torch.Tensor: ...
    _local_w2: Tensor | None
def markov_vocab_shard(model: Any) -> tuple[int, int] | None: ...
def compute_local_draft_logits(model: Any, hidden_states: torch.Tensor) -> torch.Tensor: ...
def vocab_shard(params: FusedMarkovParams, start: int, end: int) -> MarkovVocabShard: ...
def unsupported(
    model: Any,
    *,
    draft_logits: torch.Tensor | None,
    draft_topk: int | None,
    watermarked: bool,
    use_fp64_gumbel: bool,
    sample_from_anchor: bool,
) -> str | None: ...
def fused_markov_params(model: Any, draft_logits: torch.Tensor) -> FusedMarkovParams: ...
def build_markov_sampler(
    model: Any,
    *,
    draft_logits: torch.Tensor | None,
    draft_topk: int | None,
    watermarked: bool,
    use_fp64_gumbel: bool,
    sample_from_anchor: bool,
    max_num_reqs: int,
    num_steps: int,
) -> MarkovSampler: ...
class MarkovCall(NamedTuple):
    width: int
    offset: int
    base_logits: torch.Tensor
    markov_bias: Callable[[torch.Tensor], torch.Tensor]
    cache: torch.Tensor
    flat_cache: torch.Tensor | None
    packets: torch.Tensor
    idx_map: torch.Tensor
    pos: torch.Tensor
    markov_embeds: torch.Tensor
    arrivals: torch.Tensor
    block: int
    num_blocks: int
    block_argmax: torch.Tensor
    block_max: torch.Tensor
    step_pdl: bool
class MarkovSampler:
    def __init__(
        self,
        model: Any,
        params: FusedMarkovParams,
        max_num_reqs: int,
        num_steps: int,
        draft_logits: torch.Tensor,
    ) -> None: ...
    def _heads(self) -> tuple[Callable[..., Any], Callable[..., Any]]: ...
    def _step_variants(
        self,
        max_rows: int,
        width: int,
        draft_logits: torch.Tensor,
    ) -> set[tuple[int, bool, bool]]: ...
    def call_views(
        self,
        num_reqs: int,
        head_hidden: torch.Tensor,
        *,
        sample_indices: torch.Tensor,
        sample_idx_mapping: torch.Tensor,
        sample_pos: torch.Tensor,
        draft_logits: torch.Tensor,
    ) -> MarkovCall: ...
    def sample(
        self,
        num_reqs: int,
        head_hidden: torch.Tensor,
        *,
        sample_indices: torch.Tensor,
        sample_idx_mapping: torch.Tensor,
        sample_pos: torch.Tensor,
        input_ids: torch.Tensor,
        anchor_idx: torch.Tensor,
        seeds: torch.Tensor,
        temperature: torch.Tensor,
        draft_tokens: torch.Tensor,
        draft_logits: torch.Tensor,
    ) -> None: ...
    model: Any
    params: FusedMarkovParams
    num_steps: int
    _pdl: bool
    _markov_embeds: Tensor
    _markov_block_argmax: Tensor
    _markov_block_max: Tensor
    _markov_arrivals: Tensor
    _markov_packets: Tensor
    _markov_cache: Tensor
    _loop: Any
