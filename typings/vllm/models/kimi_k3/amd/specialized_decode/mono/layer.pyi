# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from vllm.models.kimi_k3.amd.specialized_decode.mono.common.ops import traced
from vllm.models.kimi_k3.amd.specialized_decode.mono.common.plan import KernelAbi
from vllm.models.kimi_k3.amd.specialized_decode.mono.stages import gemv as gemv
O_N: int
OTASKS: int
O_ROUNDS: int
E0: int
H0: int
SD0: int
TL_POINTS: int
REGIONS: tuple[str, ...]
OPT_SENT: int
OPT_PRELOAD: int
OPT_TAG_X: int
OPT_SENT_LATR: int
OPT_SENT_FINAL: int
OPT_SENTS: int
OPT_SDOWN_FIRST: int
OPT_RLOG_PARTS: int
OPT_BATCH: int
K2_OPT: int
SENT_ROWS: int
_STREAM: Any
@dataclass(frozen=True, slots=True)
class K2Build:
    tokens: int
    nblocks: int
    eps: float = 1e-05
    out_eps: float = 1e-05
    ln_eps: float = 1e-05
    reduce: bool = True
    reset: bool = False
    fault_rank: int = -1
    fault_epoch: int = 0
    fault_layer: int = 0
    fault_ticks: int = 0
    timeline: bool = False
    m1b_qlen: int = 0
    m1b_ranks: int = 1
    m1b_off: int = 0
    m1b_splits: int = 0
    m1c: bool = False
    m1c_wide: bool = False
    opt: int = ...
def k2_sent(key: K2Build) -> bool: ...
def sent_layout() -> dict[Any, Any]: ...
def sent_half_bytes() -> int: ...
def sent_offset() -> int: ...
def sent_bytes() -> int: ...
def rlogp_half_bytes() -> int: ...
def rlogp_offset() -> int: ...
def extra_peer_end() -> int: ...
def k2_rlogp(key: K2Build) -> bool: ...
def tag_layout() -> dict[Any, Any]: ...
def tag_end() -> int: ...
SENT_READY: bool
TAG_READY: bool
ABI: KernelAbi
def peer_layout(s: Any) -> dict[Any, Any]: ...
def peer_bytes(s: Any) -> Any: ...
def scratch_layout(key: K2Build) -> dict[Any, Any]: ...
def m1b_ctok(key: K2Build) -> int: ...
def scratch_bytes(key: K2Build) -> int: ...
def xl_words(s: Any) -> Any: ...
@traced
def stage_oproj(c: Any, gi: Any) -> None: ...
_BUILDS: dict[Any, Any]
def build(key: K2Build): ...
TP_: int
def ptr(t: Any) -> Any: ...
def k2_launch(
    key: K2Build,
    *,
    core: Any,
    w_o: Any,
    prefix: Any,
    blocks: Any,
    ares_nw: Any,
    ares_qk: Any,
    in_nw: Any,
    w_gate: Any,
    bias: Any,
    w_ld: Any,
    w_sgu: Any,
    w_sd: Any,
    w13: Any,
    w13s: Any,
    w2: Any,
    w2s: Any,
    ln_w: Any,
    w_up: Any,
    out: Any,
    scratch: Any,
    peers: Any,
    rank: Any,
    epoch: Any,
    layer: Any,
    health: Any,
    alarm: Any,
    tl: Any = None,
    m1b_in: Any = None,
    m1c_in: Any = None,
) -> None: ...
O0: int
O1: int
