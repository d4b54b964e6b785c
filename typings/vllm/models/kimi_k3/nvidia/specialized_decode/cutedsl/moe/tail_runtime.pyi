# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from functools import cache
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.twoshot import TwoShot
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.oproj.prepared import OprojMailbox
TWOSHOT: dict[int, str]
EARLY: dict[int, str]
UMMA: dict[int, str]
TAIL_GATE: dict[tuple[int, int], str]
POLL_NS: dict[tuple[int, int], str]
def flat(t): ...
def published(tp, batch): ...
def front_gate(tp, dcp, batch): ...
def front_poll_ns(tp, dcp, batch): ...
def twoshot_batches(tp): ...
def early_batches(tp): ...
def umma_batches(tp): ...
def shares(tp, batch, twoshot=False): ...
@cache
def resident_clusters(device): ...
class MoeTailBox:
    def __init__(self, group, device, tp, rank): ...
    rank: Any
    latent: OprojMailbox
    rs: OprojMailbox
    out: OprojMailbox
    peers: Tensor
    args: tuple[Any, Any]
    tail: tuple[Any, ...]
    reduced: Tensor
    twoshot: TwoShot
    twoshot_args: tuple[Any, Any]
    twoshot_tail: tuple[Any, Any, Any, Any]
    push_box: tuple[Any, Any]
@cache
def compile_tail(tp, batch, device, mode='front', trigger=2, early=False, umma=False, gate=False, poll_ns=None): ...
@cache
def compile_push(batch, device, tp=8): ...
class MoeTailWeights:
    def __init__(self, tp, weight, gamma, eps, ordinal, count, batches, twoshots=(), dcp=1): ...
    def run(self, box, expanded, weights, shared, code=None, batch=None): ...
    weight: Any
    gamma: Any
    parity: Any
    scalars: tuple[Any, Any, Any]
    wrap: int | Any
    descriptor: Any
    views: tuple[Any, Any]
    codes: dict[Any, tuple[Any, tuple[Any, Any], Any, bool]]
    umma_map: Any
    umma_views: tuple[Any, Any]
class PreparedTail:
    def __init__(self, op, norm, up, batches, placement, dcp=1): ...
    def push(self, shared): ...
    def run(self, expanded, weights, shared, out, *, consume): ...
    tail_box: Any
    twoshots: Any
    tail_weights: MoeTailWeights
    peers: Any
    ring: tuple[Any, Any]
    pushers: dict[Any, Any]
    publish: dict[Any, tuple[Any, Any, Any]]
CAP: int
POLL_CAP: int
