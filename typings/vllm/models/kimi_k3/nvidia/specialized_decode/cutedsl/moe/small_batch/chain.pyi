# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import functools
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.oproj.prepared import OprojMailbox
_KERNELS: dict[str, tuple[type, tuple[Any, ...]]]
@functools.cache
def _compile(kind: Any, specs: Any, device: Any, *args: Any, **kwargs: Any) -> Any: ...
def _launch(kind: Any, tensors: Any, *args: Any, **kwargs: Any) -> tuple[Any, Any]: ...
def u32(t: Any) -> Any: ...
class SmallBatchBox:
    def __init__(self, group: Any, device: Any, tp: Any, rank: Any) -> None: ...
    def situ_tables(self, beta: Any, linear_beta: Any) -> Any: ...
    tp: Any
    rank: Any
    device: Any
    sms: int
    xmoe: Any
    epoch: Tensor
    scores: Any
    ids: Any
    w: Any
    s: Any
    g: Any
    h2: OprojMailbox
    latent: Tensor
    hg: Tensor
    counter: Tensor
    tables: dict[Any, Any]
    batches: tuple[int] | tuple[int, int]
    designated: Tensor
    scratch: dict[int, tuple[Any, Any, Tensor]]
    front_views: tuple[Any, ...]
    hint_views: tuple[Tensor, ...]
class SmallBatchChain:
    def __init__(
        self,
        box: Any,
        moe: Any,
        experts: Any,
        tail: Any,
        layer_idx: Any,
        beta: Any,
        linear_beta: Any,
        prefetch: Any,
    ) -> None: ...
    def run(self, out: Any, consume: Any) -> Any: ...
    box: Any
    tail_weights: Any
    tail_box: Any
    prefetch: Any
    layer_idx: Any
    parity: Any
    slot: int
    batches: Any
    scalars: tuple[Any, ...]
    front: Any
    shared: Any
    routed: tuple[Any, Any]
    tail: Any
    codes: dict[Any, tuple[Any, Any, Any]]
    experts: Any
