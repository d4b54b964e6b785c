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
def sent_layout() -> dict: ...
def sent_half_bytes() -> int: ...
def sent_offset() -> int: ...
def sent_bytes() -> int: ...
def rlogp_half_bytes() -> int: ...
def rlogp_offset() -> int: ...
def extra_peer_end() -> int: ...
def k2_rlogp(key: K2Build) -> bool: ...
def tag_layout() -> dict: ...
def tag_end() -> int: ...
SENT_READY: bool
TAG_READY: bool
ABI: KernelAbi
def peer_layout(s): ...
def peer_bytes(s): ...
def scratch_layout(key: K2Build) -> dict: ...
def m1b_ctok(key: K2Build) -> int: ...
def scratch_bytes(key: K2Build) -> int: ...
def xl_words(s): ...
@traced
def stage_oproj(c, gi): ...
_BUILDS: dict
def build(key: K2Build): ...
TP_: int
def ptr(t): ...
def k2_launch(key: K2Build, *, core, w_o, prefix, blocks, ares_nw, ares_qk, in_nw, w_gate, bias, w_ld, w_sgu, w_sd, w13, w13s, w2, w2s, ln_w, w_up, out, scratch, peers, rank, epoch, layer, health, alarm, tl=None, m1b_in=None, m1c_in=None): ...
O0: int
O1: int
