# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from vllm.models.kimi_k3.amd.specialized_decode.mono.common.ops import traced
from vllm.models.kimi_k3.amd.specialized_decode.mono.common.plan import KernelAbi
VD: int
CW: int
OU: int
TT: int
KS: int
LROW: int
WMAX: int
CB: int
TL_POINTS: int
_STREAM: Any
REGIONS: tuple[str]
_SOURCES: str
@dataclass(frozen=True, slots=True)
class MlaPostBuild:
    tokens: int
    qlen: int
    ranks: int = 8
    peer_off: int = 0
    timeline: bool = False
    splits: int = 0
    ctok: int = 0
ABI: KernelAbi
def peer_pairs(s: int, ranks: int) -> int: ...
def peer_bytes(s: int, ranks: int) -> int: ...
def cmb_pair(c: Any, src: Any, t: Any, h: Any) -> Any: ...
@traced
def stage_push(c: Any) -> None: ...
def sane(lse: Any) -> Any: ...
@traced
def stage_combine(c: Any, h: Any, t0: Any) -> None: ...
@traced
def combine_splits(c: Any, t0: Any, h: Any) -> None: ...
@traced
def combine_ranks(c: Any, h: Any, t0: Any, tt: Any, cc: Any, t: Any) -> None: ...
def wv_loads(c: Any, h: Any) -> list[Any]: ...
@traced
def stage_uv(c: Any, h: Any, t0: Any, ops: Any) -> None: ...
def ctok(s: int, q: int, splits: int, ctas: int = ...) -> int: ...
def tasks(s: int, tc: int = ...) -> int: ...
@traced
def combine_tasks(c: Any, ctas: Any = ..., done: Any = None) -> None: ...
_BUILDS: dict[Any, Any]
def build(key: MlaPostBuild): ...
def host_args(
    ranks: Any,
    o: Any,
    lse: Any,
    seq_lens: Any,
    qsl: Any,
    w_v: Any,
    w_v_scale: Any,
    gate: Any,
) -> list[Any]: ...
def mla_post(
    key: MlaPostBuild,
    *,
    o: Any,
    lse: Any,
    seq_lens: Any,
    qsl: Any,
    w_v: Any,
    w_v_scale: Any,
    gate: Any,
    core: Any,
    peers: Any,
    rank: Any,
    layer: Any,
    epoch: Any,
    health: Any,
    alarm: Any,
    tl: Any = None,
    scratch: Any = None,
) -> None: ...
