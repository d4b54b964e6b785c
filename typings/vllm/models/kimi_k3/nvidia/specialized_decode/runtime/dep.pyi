# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.dsa.prepared import PreparedDsa
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.kda.prepared import PreparedKda
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.moe.ep.layer import EpMoeLayer
from typing import Any
DEP_MAX_ROWS: int
DEP_ROWS: dict[str, int]
DEP_KINDS: tuple[str, str]
def _bins(table, batch): ...
DEP_PROJECTION: dict[int, tuple[int, int, int, int] | None]
DEP_OPROJ: dict[int, tuple[int, int, int, int] | None]
def dep_policies(table, batches): ...
class DepProjection:
    def __init__(self, weight, table, batches): ...
    def run(self, x, out): ...
    weight: Any
    split: Any | None
    batches: set[Any]
class DepAttention:
    def __init__(self, decoder, runtime): ...
    def prepare_layout(self, caches): ...
    def run_wide(self, x, caches, metadata, slot_mapping, q): ...
    layer: Any
    attention: Any
    wide: Any
    projection: DepProjection
    output: DepProjection
    core: PreparedDsa
    projected: Any
    local: Any
class DepKda:
    def __init__(self, decoder, runtime): ...
    def prepare_layout(self, caches): ...
    def run_wide(self, x, caches, metadata, slot_mapping, q): ...
    layer: Any
    attention: Any
    wide: Any
    projection: DepProjection
    output: DepProjection
    core: PreparedKda
    projected: Any
    local: Any
class DepMoe:
    def __init__(self, module, batches, side_stream): ...
    def serves(self, batch): ...
    def run(self, x): ...
    layer: EpMoeLayer
def dep_moe_supported(module) -> bool: ...
