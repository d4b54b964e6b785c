# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from cutlass.cute import Tensor as _cutlass_cute_Tensor  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.host import (
    PreparedLaunchAttributes,
)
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
def flat(t: Any) -> _cutlass_cute_Tensor: ...
def published(tp: Any, batch: Any) -> Any: ...
def front_gate(tp: Any, dcp: Any, batch: Any) -> bool: ...
def front_poll_ns(tp: Any, dcp: Any, batch: Any) -> Any: ...
def twoshot_batches(tp: Any) -> set[Any]: ...
def early_batches(tp: Any) -> set[Any]: ...
def umma_batches(tp: Any) -> set[Any]: ...
def shares(tp: Any, batch: Any, twoshot: Any = False) -> Any: ...
@cache
def resident_clusters(device: Any) -> Any: ...
class MoeTailBox:
    def __init__(self, group: Any, device: Any, tp: Any, rank: Any) -> None: ...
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
def compile_tail(
    tp: Any,
    batch: Any,
    device: Any,
    mode: Any = 'front',
    trigger: Any = 2,
    early: Any = False,
    umma: Any = False,
    gate: Any = False,
    poll_ns: Any = None,
) -> PreparedLaunchAttributes: ...
@cache
def compile_push(batch: Any, device: Any, tp: Any = 8) -> Any: ...
class MoeTailWeights:
    def __init__(
        self,
        tp: Any,
        weight: Any,
        gamma: Any,
        eps: Any,
        ordinal: Any,
        count: Any,
        batches: Any,
        twoshots: Any = (),
        dcp: Any = 1,
    ) -> None: ...
    def run(
        self,
        box: Any,
        expanded: Any,
        weights: Any,
        shared: Any,
        code: Any = None,
        batch: Any = None,
    ) -> None: ...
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
    def __init__(
        self,
        op: Any,
        norm: Any,
        up: Any,
        batches: Any,
        placement: Any,
        dcp: Any = 1,
    ) -> None: ...
    def push(self, shared: Any) -> None: ...
    def run(self, expanded: Any, weights: Any, shared: Any, out: Any, *, consume: Any) -> Any: ...
    tail_box: Any
    twoshots: Any
    tail_weights: MoeTailWeights
    peers: Any
    ring: tuple[Any, Any]
    pushers: dict[Any, Any]
    publish: dict[Any, tuple[Any, Any, Any]]
CAP: int
POLL_CAP: int
