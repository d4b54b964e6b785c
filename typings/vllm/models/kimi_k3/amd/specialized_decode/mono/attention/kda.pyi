# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from vllm.models.kimi_k3.amd.specialized_decode.mono.common.ops import traced
from vllm.models.kimi_k3.amd.specialized_decode.mono.common.plan import KernelAbi
HIDDEN: int
NA: int
COLS: int
QC: int
GSL: int
HD: int
NH: int
PROJ: int
QKV: int
G2_0: int
FA_0: int
BETA_0: int
NPROJ: int
ROWS: int
GEMV_TASKS: int
GEMV_CTAS: int
KCH: int
NKCH: int
PER_WAVE: int
VCH: int
NVCH: int
CONV_W: int
LOG2E: float
LDS_PAD: int
MAX_S: int
XT: int
VALS_BYTES: int
MSQ0: int
TL_POINTS: int
_STREAM: Any
REGIONS: tuple[str, str, str, str, str, str, str]
TAG_BATCH: int
_SOURCES: str
@dataclass(frozen=True, slots=True)
class KdaPreBuild:
    tokens: int
    qlen: int
    nblocks: int
    delta: bool
    state_len: int
    eps: float = 1e-05
    out_eps: float = 1e-05
    onorm_eps: float = 1e-05
    lower_bound: float = -5.0
    timeline: bool = False
    write_idx: int = -1
    kda0: int = 0
ABI: KernelAbi
def scratch_layout(key: KdaPreBuild) -> dict[Any, Any]: ...
def scratch_bytes(key: KdaPreBuild) -> int: ...
TAG_SLOTS: int
def step_tag(epoch: Any, slot: Any) -> Any: ...
def vals_all(s: Any, ns: Any, extra: Any = 0) -> Any: ...
def vals_words(s: Any, ns: Any, extra: Any = 0) -> Any: ...
def ld_bf(ptr: Any, i: Any, cm: Any = 0) -> Any: ...
def ld_bf4(ptr: Any, i: Any) -> list[Any]: ...
def bf4_words(v: Any) -> Any: ...
def ld_f32(ptr: Any, i: Any) -> Any: ...
def bf16r(v: Any) -> Any: ...
def sigmoid(z: Any) -> Any: ...
def f32_of(w: Any) -> Any: ...
def sum_polled(vals: Any) -> Any: ...
@traced
def stage_slice(c: Any, task: Any) -> None: ...
@traced
def stage_gate(c: Any, t: Any) -> None: ...
def mix_src(c: Any, t: Any, src: Any, cc: Any, c0: Any) -> list[Any]: ...
@traced
def stage_mix(c: Any, task: Any) -> None: ...
@traced
def poll_rows_to_lds(
    c: Any,
    region: Any,
    k: Any,
    n: Any,
    xl: Any,
    xrow: Any,
    ldk: Any,
    k0: Any,
    t0: Any,
) -> None: ...
@traced
def stage_gates(c: Any, bid: Any) -> None: ...
def gemv_loads(c: Any, rg: Any, chunks: Any) -> list[Any]: ...
@traced
def wait_x(c: Any) -> None: ...
@traced
def load_x(c: Any, t0: Any, n: Any) -> None: ...
@traced
def stage_gemv(c: Any, rg: Any, ops: Any, t0: Any, n: Any) -> None: ...
def kda_stage(c: Any, req: Any, h: Any, ch: Any) -> dict[Any, Any]: ...
@traced
def kda_conv(c: Any, k: Any, req: Any, h: Any, ch: Any) -> None: ...
@traced
def kda_gates(c: Any, k: Any, req: Any, h: Any) -> None: ...
@traced
def kda_recur(c: Any, k: Any, req: Any, h: Any, ch: Any) -> None: ...
@traced
def kda_norm(c: Any, req: Any, h: Any, ch: Any) -> None: ...
@traced
def kda_tasks(c: Any, on: Any, tls: Any) -> None: ...
_BUILDS: dict[Any, Any]
def build(key: KdaPreBuild): ...
def ptr(t: Any) -> Any: ...
def kda_pre(
    key: KdaPreBuild,
    *,
    prefix: Any,
    delta: Any,
    blocks: Any,
    ares_nw: Any,
    ares_qk: Any,
    in_nw: Any,
    w_in: Any,
    w_fb: Any,
    conv_w: Any,
    conv_state: Any,
    a_log: Any,
    dt_bias: Any,
    on_w: Any,
    rstate: Any,
    st_idx: Any,
    num_acc: Any,
    core_out: Any,
    scratch: Any,
    layer: Any,
    epoch: Any,
    health: Any,
    alarm: Any,
    tl: Any = None,
) -> None: ...
