# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from functools import cache
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
logger: _VllmLogger
HIDDEN: int
PAIR_SENT: int
Q_SENT: int
AR_CTAS: int
AR_FRAGS: int
GATHER_THREADS: int
ROWS_CAP: int
CONTEXT_ROWS_CAP: int
@cute.jit
def clean(word: Any) -> Any: ...
@asm()
def store_peer_float(
    pointer: Any,
    value: Any,
    peer: Any,
) -> tuple[Any, str, tuple[Any, Any, Any]]: ...
class ArNorm:
    def __init__(self, tp: Any, residual: Any) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    tp: Any
    residual: Any
class Gather:
    def __init__(self, tp: Any, words: Any, sentinel: Any, copy: Any, clean: Any) -> None: ...
    @cute.jit
    def __call__(
        self,
        shard: Any,
        out: Any,
        box: Any,
        mc: Any,
        rank: Any,
        ctas: Any,
        stream: Any,
    ) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    tp: Any
    frags: Any
    sentinel: Any
    copy: Any
    clean: Any
def _compile_options(device: Any) -> str: ...
@cache
def compile_ar_norm(tp: Any, residual: Any, cap: Any, device: Any) -> Any: ...
@cache
def compile_gather(
    tp: Any,
    words: Any,
    cap: Any,
    sentinel: Any,
    copy: Any,
    clean: Any,
    device: Any,
) -> Any: ...
def gather_ctas(rows: Any, frags_per_row: Any) -> Any: ...
class LamportRows:
    def __init__(self, group: Any, device: Any, shape: Any, sentinel: Any) -> None: ...
    def view(self, index: Any = None) -> Any: ...
    buffer: Tensor
    mc: Any
class DrafterComm:
    def __init__(
        self,
        group: Any,
        device: Any,
        tp: Any,
        rank: Any,
        vocab_shard: Any = None,
    ) -> None: ...
    def ar_norm(self, x: Any, residual: Any, norm: Any, parity: Any) -> Any: ...
    def _gather(self, lamport: Any, shard: Any, cap: Any, out_shape: Any) -> Any: ...
    def gather_context(self, shard: Any) -> Any: ...
    def gather_logits(self, shard: Any) -> Any: ...
    group: Any
    device: Any
    tp: Any
    rank: Any
    ar: LamportRows
    context: LamportRows
    logits: LamportRows | None
    vocab_shard: Any
def build(model: Any, tp_group: Any) -> DrafterComm | None: ...
