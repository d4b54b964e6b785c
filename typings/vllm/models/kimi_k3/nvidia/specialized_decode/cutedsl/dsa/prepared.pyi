# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Literal
from functools import cache
from typing import Any
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.dsa.attn_fi import FlashInferCore, dsa_on_flashinfer as dsa_on_flashinfer
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.dsa.indexer import FusedIndexer
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.dsa.indexer_stage import IndexerStage
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.dsa.query_stage import QUERY_HEADS as QUERY_HEADS, QueryStage, gate_columns as gate_columns
HELD_KERNELS: tuple[str, str]
FUSED_INDEX: int
FUSED_TP_MAX_Q: int
@cache
def compile_core(batch, heads, pitch, specs, device, q=1, dcp=0, q_heads=0, sms=148, fp8=False, lse_base_e=True, nvfp4=False, overlap='serial', partials='bf16', cap=64, release=True, pushed=False, query_pdl=True): ...
@cache
def value_rows(device, rows, heads): ...
def kv_cache_blocks(): ...
class PreparedDsa:
    def __init__(self, attention, pitches, scratch, *, queries=(1,), dcp=None, parity=0, kernels=None, overlap=None, prims_ts_rows=None): ...
    @property
    def query(self): ...
    def prepare_cache(self, kv): ...
    def pushes(self, batch, q): ...
    def held(self, modes): ...
    def indexer_core(self, projected, batch): ...
    def fused_core(self, cache, metadata, batch, q, join=None): ...
    def sparse_core(self, cache, topk, metadata, batch, q): ...
    def compile_overlap(self, batch, q, index_spec): ...
    def run_query(self, projected, cache, slots, q, publish=()): ...
    def run_index(self, kernel, projected, index_slots, q): ...
    def dcp_core(self, cache, topk, metadata, batch, projected=None, join=None, q=1): ...
    def sparse_decode(self, kv, rows, valid, batch, q): ...
    def run_dcp(self, projected, out, cache, slots, index_slots, metadata, q): ...
    def run(self, projected, out, *, cache, slots, index_slots, metadata, q=1): ...
    layer: Any
    impl: Any
    indexer: Any
    fp8: bool
    nvfp4: Any
    box: Any
    parity: Any
    dcp: Any | int
    heads: Any
    device: Any
    pitches: Any
    query_stage: QueryStage
    indexer_stage: IndexerStage
    exchange: Any | None
    shapes: list[tuple[Any, Any]]
    fi: FlashInferCore | None
    split: dict[tuple[Any, Any], Any]
    overlaps: dict[tuple[Any, Any], Any]
    after_front: set[tuple[Any, Any]]
    cores: dict[tuple[Any, Any], Any]
    rows: Tensor
    dummy_table: Tensor
    cache_lens: Tensor
    kernels: dict[Any, Any]
    overlap_kernels: dict[Any, Any]
    sparse_kernels: dict[Any, Any]
    stock_indexer: Any | Literal[False]
    uv_gathered: Any | None
    fused: FusedIndexer | None
__all__ = ['QUERY_HEADS', 'PreparedDsa', 'compile_core', 'dsa_on_flashinfer', 'gate_columns']
