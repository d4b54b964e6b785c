# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass, field
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.v1.attention.backends.mla.indexer import DeepseekV32IndexerPrefillMetadata
@dataclass(frozen=True, slots=True)
class FP4QueryPlan:
    start: int
    end: int
    row_starts: torch.Tensor
    row_ends: torch.Tensor
    batches: torch.Tensor
    schedule: torch.Tensor
    num_ctas: int
@dataclass(frozen=True, slots=True)
class FP4ChunkPlan:
    all_cu: torch.Tensor
    page_table: torch.Tensor
    first: int
    per_rank: int
    queries: list[FP4QueryPlan]
@dataclass(slots=True)
class FP4PrefillMetadata(DeepseekV32IndexerPrefillMetadata):
    plans: list[FP4ChunkPlan] = field(default_factory=list)
def _local_key_cu(chunk, world, interleave): ...
def _prepare_chunk(chunk, world, rank, interleave): ...
def prepare_prefill_metadata(metadata, world, rank, interleave): ...
@triton.jit
def _pack_keys(Cache, Table, LocalCu, Packed, CS: tl.constexpr, TS: tl.constexpr, BLOCK: tl.constexpr): ...
@triton.jit(do_not_specialize=['Total', 'MaxLocal'])
def _stage_keys(Packed, TokenToSeq, GlobalCu, AllLocalCu, Payload, Scales, Total, MaxLocal, World: tl.constexpr, Interleave: tl.constexpr, BLOCK: tl.constexpr): ...
def prefill_workspace_bytes(max_keys, max_reqs, world, interleave): ...
def stage_keys(cache, chunk, world, interleave, all_cu=None): ...
def prefill_indexer(q, weights, cache, out, chunk, world, interleave, weight_scale=1.0, staged_keys=None, pending=None, plan=None): ...
def prefill_chunks(q, weights, cache, out, metadata, world, interleave, weight_scale): ...
