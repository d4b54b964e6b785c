# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.deepseek_v4.amd.mono.attention.back import BackBuild
from vllm.models.deepseek_v4.amd.mono.attention.front import FrontBuild
from typing import Any
from dataclasses import dataclass
from vllm.models.deepseek_v4.amd.mono.common.ops import traced
from vllm.models.deepseek_v4.amd.mono.dims import Dims
from vllm.models.deepseek_v4.amd.mono.stages.moe_shape import MoeBuild
_STREAM: Any
SHARED_REGIONS: tuple[str, str]
COUNTER_WORDS: int
COUNTERS: tuple[str, str]
EPOCH_COUNTERS: int
EPOCH_WORDS: int
K2_POINTS: int
@dataclass(frozen=True, slots=True)
class MonoBuild:
    tokens: int
    tp: int
    ratio: int
    timeline: bool = False
    fold: bool = True
    hash_route: bool = False
    topk: int = 0
    two_hop: bool = False
    global_keys: bool = False
def _variant(key: MonoBuild) -> dict[Any, Any]: ...
def _dims(key: MonoBuild) -> Dims: ...
def _moe_key(key: MonoBuild) -> MoeBuild: ...
def _front_key(key: MonoBuild) -> FrontBuild: ...
def _back_key(key: MonoBuild) -> BackBuild: ...
def scratch_layout(s: int, tp: int, topk: int = 0) -> dict[Any, Any]: ...
def scratch_bytes(s: int, tp: int, topk: int = 0) -> int: ...
def peer_half_bytes(tp: int) -> int: ...
def _epoch(epoch: Any) -> Any: ...
@traced
def store_x8(c: Any, t: Any, col: Any, ys: Any, live: Any) -> None: ...
@traced
def publish_x8(c: Any, t: Any) -> None: ...
def build_mono_k1(key: MonoBuild): ...
@traced
def store_normed(normed: Any, hidden: Any, t: Any, col: Any, ys: Any, live: Any) -> None: ...
def _seam_lds(s: Any) -> Any: ...
@traced
def run_ffn(
    key: MonoBuild,
    lds: Any,
    a: dict[Any, Any],
    amb: Any,
    bases: Any,
    own: Any,
    rank: Any,
    ep: Any,
) -> None: ...
def build_mono_k2(key: MonoBuild): ...
