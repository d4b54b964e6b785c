# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.host import (
    PreparedLaunchAttributes,
)
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from functools import cache
QUERY_HEADS: int
def gate_columns(heads: Any) -> tuple[int, Any]: ...
def index_policies(batches: Any) -> dict[Any, Any]: ...
def q_b_policies(batches: Any, heads: Any = 96) -> dict[Any, Any]: ...
def q_b_wide_policies(batches: Any) -> dict[Any, Any]: ...
def runs_split(heads: Any, batch: Any, dcp: Any, fp8: Any) -> Any: ...
class WideQuery:
    def __init__(self, norm: Any, absorb: Any, bmm: Any = False) -> None: ...
    norm: Any
    absorb: Any
    bmm: Any
def compile_query(
    batch: Any,
    heads: Any,
    pitch: Any,
    fakes: Any,
    device: Any,
    dcp: Any = 0,
    q_heads: Any = 0,
    fp8: Any = False,
    nvfp4: Any = False,
    overlap: Any = 'serial',
    cap: Any = 64,
    release: Any = True,
    pdl: Any = True,
) -> Any: ...
def compile_absorb(
    batch: Any,
    heads: Any,
    pitch: Any,
    fakes: Any,
    fp8: Any,
    nvfp4: Any,
    release: Any,
    box: Any = None,
) -> Any: ...
@cache
def absorb_rows(device: Any, rows: Any, heads: Any) -> Any: ...
@cache
def q_rows_buffer(device: Any, rows: Any, columns: Any) -> Any: ...
@cache
def compile_norm(batch: Any, heads: Any, pitch: Any) -> Any: ...
@cache
def compile_wait(
    batch: Any,
    heads: Any,
    dcp: Any,
    q_heads: Any,
    fp8: Any,
    cap: Any = 64,
) -> Any: ...
FRONT_MMA_FROM: int
CLUSTER_FRONT_MAX: int
FRONT_KERNEL: str | None
def front_kernel(batch: Any) -> Any: ...
def compile_front(
    batch: Any,
    heads: Any,
    pitch: Any,
    wq: Any,
    index_kv: Any,
    device: Any,
    normalized: Any = False,
) -> Any: ...
@cache
def _compile_front(
    batch: Any,
    heads: Any,
    pitch: Any,
    wq: Any,
    index_kv: Any,
    device: Any,
    normalized: Any,
    kind: Any,
    mx: Any,
) -> PreparedLaunchAttributes: ...
def compile_index(batch: Any, heads: Any, pitch: Any, index_kv: Any) -> Any: ...
class QueryStage:
    def __init__(
        self,
        attention: Any,
        pitches: Any,
        scratch: Any,
        fp8: Any,
        nvfp4: Any = False,
        dcp: Any = 0,
    ) -> None: ...
    def run_query(
        self,
        kernel: Any,
        projected: Any,
        cache: Any,
        slots: Any,
        publish: Any = (),
    ) -> None: ...
    def run_norm(self, kernel: Any, projected: Any) -> None: ...
    def run_front(
        self,
        kernel: Any,
        projected: Any,
        index_slots: Any,
        normalized: Any = False,
    ) -> None: ...
    def run_index(self, kernel: Any, projected: Any, index_slots: Any) -> None: ...
    indexer: Any
    heads: Any
    pitches: Any
    weights: tuple[Any, ...]
    device: Any
    eps: Any
    key_eps: Any
    key_norm: tuple[Any, Any]
    views: tuple[Any, ...]
    unit: Tensor
    query: Any
    qc: Any
    iq: Any
    q_fp8: Any
    head_w: Any
    scales: tuple[Tensor, Tensor]
    index_projection: Any
    wq_view: Any
    wq_map: Any
    q_projection: Any | None
    q_rows: Any | None
