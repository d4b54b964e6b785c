# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Literal
from functools import cache
from typing import Any
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.dsa.attn_fi import (
    FlashInferCore,
    dsa_on_flashinfer as dsa_on_flashinfer,
)
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.dsa.indexer import FusedIndexer
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.dsa.indexer_stage import IndexerStage
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.dsa.query_stage import (
    QUERY_HEADS as QUERY_HEADS,
    QueryStage,
    gate_columns as gate_columns,
)
HELD_KERNELS: tuple[str, str]
FUSED_INDEX: int
FUSED_TP_MAX_Q: int
@cache
def compile_core(
    batch: Any,
    heads: Any,
    pitch: Any,
    specs: Any,
    device: Any,
    q: Any = 1,
    dcp: Any = 0,
    q_heads: Any = 0,
    sms: Any = 148,
    fp8: Any = False,
    lse_base_e: Any = True,
    nvfp4: Any = False,
    overlap: Any = 'serial',
    partials: Any = 'bf16',
    cap: Any = 64,
    release: Any = True,
    pushed: Any = False,
    query_pdl: Any = True,
) -> tuple[Any, Any, Any]: ...
@cache
def value_rows(device: Any, rows: Any, heads: Any) -> Any: ...
def kv_cache_blocks() -> Any: ...
class PreparedDsa:
    def __init__(
        self,
        attention: Any,
        pitches: Any,
        scratch: Any,
        *,
        queries: Any = (1,),
        dcp: Any = None,
        parity: Any = 0,
        kernels: Any = None,
        overlap: Any = None,
        prims_ts_rows: Any = None,
    ) -> None: ...
    @property
    def query(self) -> Any: ...
    def prepare_cache(self, kv: Any) -> Self: ...
    def pushes(self, batch: Any, q: Any) -> Any: ...
    def held(self, modes: Any) -> set[Any]: ...
    def indexer_core(self, projected: Any, batch: Any) -> Any: ...
    def fused_core(
        self,
        cache: Any,
        metadata: Any,
        batch: Any,
        q: Any,
        join: Any = None,
    ) -> Any: ...
    def sparse_core(self, cache: Any, topk: Any, metadata: Any, batch: Any, q: Any) -> Any: ...
    def compile_overlap(self, batch: Any, q: Any, index_spec: Any) -> tuple[Any, Any, Any]: ...
    def run_query(
        self,
        projected: Any,
        cache: Any,
        slots: Any,
        q: Any,
        publish: Any = (),
    ) -> Any: ...
    def run_index(self, kernel: Any, projected: Any, index_slots: Any, q: Any) -> Any: ...
    def dcp_core(
        self,
        cache: Any,
        topk: Any,
        metadata: Any,
        batch: Any,
        projected: Any = None,
        join: Any = None,
        q: Any = 1,
    ) -> tuple[Any, Any, Any]: ...
    def sparse_decode(
        self,
        kv: Any,
        rows: Any,
        valid: Any,
        batch: Any,
        q: Any,
    ) -> tuple[Any, Any]: ...
    def run_dcp(
        self,
        projected: Any,
        out: Any,
        cache: Any,
        slots: Any,
        index_slots: Any,
        metadata: Any,
        q: Any,
    ) -> Any: ...
    def run(
        self,
        projected: Any,
        out: Any,
        *,
        cache: Any,
        slots: Any,
        index_slots: Any,
        metadata: Any,
        q: Any = 1,
    ) -> Any: ...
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
