# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.sparse_attn_indexer import SparseAttnIndexer
from vllm.model_executor.layers.sparse_mqa_indexer import SparseMQAIndexer
from vllm.models.deepseek_v41.attention import DeepseekV4Indexer
from vllm.v1.attention.backends.mla.indexer import DeepSeekV32IndexerDecodeMetadata
from vllm.v1.attention.backends.mla.sparse_indexer import SparseMQARowsMetadata
from vllm.models.deepseek_v41.nvidia.ops.cute_dsl import LamportAllGather
ROW_SHARD_MIN_ROWS: int
def row_shard_rows(num_rows: int, num_requests: int, world_size: int) -> int | None: ...
def row_shard_bounds(
    num_rows: int,
    num_requests: int,
    world_size: int,
    rank: int,
) -> tuple[int, int] | None: ...
def rope_quant_q(
    indexer: DeepseekV4Indexer,
    q: torch.Tensor,
    indexer_weights: torch.Tensor,
    positions: torch.Tensor,
    rotary_emb: nn.Module,
) -> tuple[torch.Tensor, torch.Tensor | None, torch.Tensor]: ...
def _all_gather_rows(
    buffer: torch.Tensor,
    rows: int,
    num_rows: int,
    all_gather: LamportAllGather | None,
) -> None: ...
@dataclass(slots=True)
class DecodeRowsPlan:
    decode: DeepSeekV32IndexerDecodeMetadata
    max_seq_len: int
    num_rows: int
    shard: int | None
    start: int
    end: int
    fast_candidates: bool
    schedule: torch.Tensor
def decode_rows(
    op: SparseAttnIndexer,
    hidden_states: torch.Tensor,
    q_quant: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
    weights: torch.Tensor,
    all_gather: LamportAllGather | None = None,
) -> torch.Tensor: ...
def plan_decode_rows(op: SparseAttnIndexer, num_tokens: int) -> DecodeRowsPlan | None: ...
def finish_decode_rows(
    op: SparseAttnIndexer,
    hidden_states: torch.Tensor,
    q_quant: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
    weights: torch.Tensor,
    plan: DecodeRowsPlan | None,
    all_gather: LamportAllGather | None = None,
) -> torch.Tensor: ...
def _decode_rows(
    op: SparseAttnIndexer,
    q: torch.Tensor,
    q_scale: torch.Tensor | None,
    weights: torch.Tensor,
    plan: DecodeRowsPlan,
) -> None: ...
def _selects_from_bf16(
    op: SparseAttnIndexer,
    logits: torch.Tensor,
    fast_candidates: bool,
) -> bool: ...
def decode_schedule(
    op: SparseMQAIndexer,
    rows: SparseMQARowsMetadata,
    sparse_block_kv: int,
    scratch: bool = False,
) -> torch.Tensor: ...
class CandidateOverlap:
    def __init__(self, consumer: SparseMQAIndexer) -> None: ...
    def _decode_rows(self) -> tuple[SparseMQARowsMetadata, int] | None: ...
    def warm(self) -> None: ...
    def fork(self) -> None: ...
    def join(self) -> None: ...
    consumer: SparseMQAIndexer
    stream: Stream
    done: Event
    warmed: bool
    _forked: bool
