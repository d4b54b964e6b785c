# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from vllm.models.kimi_k3.amd.specialized_decode.mono.common.ops import traced
from vllm.models.kimi_k3.amd.specialized_decode.mono.common.plan import KernelAbi
NH: int
QL: int
KVL: int
NOPE: int
ROPE: int
QHD: int
QKV_A: int
GROWS: int
QB: int
ENTRY: int
QW: int
ROWS: int
A_TASKS: int
GEMV_TASKS: int
GEMV_CTAS: int
QB_SUB: int
QB_TASKS: int
QB0: int
UK_GROUPS: int
UK0: int
QCROW: int
TL_POINTS: int
_STREAM: Any
REGIONS: tuple[str, str, str, str, str, str, str, str]
_SOURCES: str
@dataclass(frozen=True, slots=True)
class MlaPreBuild:
    tokens: int
    nblocks: int
    delta: bool
    eps: float = 1e-05
    out_eps: float = 1e-05
    q_eps: float = 1e-06
    kv_eps: float = 1e-06
    ranks: int = 8
    peer_off: int = 0
    timeline: bool = False
    qheads: int = 0
    qbf16: bool = False
ABI: KernelAbi
def scratch_layout(key: MlaPreBuild) -> dict[Any, Any]: ...
def scratch_bytes(key: MlaPreBuild) -> int: ...
def q_heads(key: MlaPreBuild) -> int: ...
def peer_pairs(s: int, ranks: int) -> int: ...
def peer_bytes(s: int, ranks: int) -> int: ...
def qg_pair(c: Any, src: Any, t: Any, h: Any, w: Any) -> Any: ...
def put_qg(c: Any, t: Any, h: Any, w: Any, word: Any) -> None: ...
def put_q(c: Any, t: Any, h: Any, w: Any, v: Any) -> None: ...
def fp8_word(v: Any) -> Any: ...
def bf_words(ptr: Any, i: Any, n: Any) -> Any: ...
def proj_loads(c: Any, task: Any) -> list[Any]: ...
@traced
def stage_proj(c: Any, task: Any, ops: Any, t0: Any, n: Any) -> None: ...
@traced
def gemv_tasks(c: Any, gi: Any) -> None: ...
@traced
def block_sum2(c: Any, v: Any) -> tuple[Any, Any]: ...
@traced
def stage_norm(c: Any, t: Any) -> None: ...
@traced
def stage_qb(c: Any, task: Any) -> None: ...
def even_code(am: Any) -> Any: ...
def pk_fp4_bf16(old: Any, word: Any, scale: Any, j: Any) -> Any: ...
@traced
def stage_uk(c: Any, task: Any) -> None: ...
@traced
def uk_tasks(c: Any) -> None: ...
@traced
def stage_unpack(c: Any) -> None: ...
_BUILDS: dict[Any, Any]
def build(key: MlaPreBuild): ...
def ptr(t: Any) -> Any: ...
def mla_pre(
    key: MlaPreBuild,
    *,
    prefix: Any,
    delta: Any,
    blocks: Any,
    ares_nw: Any,
    ares_qk: Any,
    in_nw: Any,
    w_qkv: Any,
    w_g: Any,
    q_nw: Any,
    kv_nw: Any,
    w_qb: Any,
    w_k: Any,
    w_k_scale: Any,
    kv_cache: Any,
    slots: Any,
    gate_out: Any,
    q_out: Any,
    scratch: Any,
    peers: Any,
    rank: Any,
    layer: Any,
    epoch: Any,
    health: Any,
    alarm: Any,
    tl: Any = None,
) -> None: ...
