# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.gemm.decode import DecodeProjection
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.oproj.prepared import PreparedOproj
BATCHES: tuple[int | Any, ...]
PREPARED_MAX: int | Any
ATTENTION_MAX: int
SPECIALIZED_ROWS: dict[tuple[str, bool], int]
KDA_WIDE_ROWS: dict[bool, int]
WIDE_ROWS: dict[tuple[str, bool], int]
def step_cap(dsa: bool, dcp: bool) -> int: ...
def wide_caps(dcp: bool, recoverssm: bool = False) -> dict[str, int]: ...
def projection_policies(tp: Any, rows: Any, batches: Any) -> dict[Any, Any]: ...
def scratch(runtime: Any, name: Any, shape: Any, dtype: Any = ...) -> Any: ...
def pack_dsa_projection(attention: Any) -> Any: ...
def attention_kind(attention: Any) -> str: ...
class Attention:
    def __init__(
        self,
        decoder: Any,
        runtime: Any,
        prefetch: Any,
        mailbox: Any,
        small_batch: Any,
        twoshot: Any = None,
    ) -> None: ...
    def prepare_layout(self, caches: Any) -> None: ...
    def run_dsa(
        self,
        projected: Any,
        local: Any,
        caches: Any,
        metadata: Any,
        slot_mapping: Any,
        q: Any,
    ) -> None: ...
    def run_core(
        self,
        projected: Any,
        local: Any,
        caches: Any,
        metadata: Any,
        slot_mapping: Any,
        q: Any,
    ) -> None: ...
    def run(
        self,
        x: Any,
        out: Any,
        prefix: Any,
        blocks: Any,
        caches: Any,
        metadata: Any,
        slot_mapping: Any,
        q: Any = 1,
    ) -> Any: ...
    def run_wide(self, x: Any, caches: Any, metadata: Any, slot_mapping: Any, q: Any) -> Any: ...
    kind: Any
    wide: tuple[Any, ...]
    projection: DecodeProjection
    core: Any
    output: PreparedOproj
    prefetch: Any
    layer: Any
    storage: dict[int, tuple[Any, Any]]
def dsa_scratch(
    runtime: Any,
    cap: Any,
) -> tuple[Any, Any, Any, Any, Any, tuple[Any, Any, Any, Any]]: ...
def mla_balanced(runtime: Any, heads: Any) -> Any: ...
def dcp_box(
    runtime: Any,
    heads: Any,
    dsa: Any = False,
    flashinfer: Any = False,
    partials: Any = 'default',
) -> Any: ...
def pack_front(moe: Any, rank: Any, tp: Any) -> Any: ...
