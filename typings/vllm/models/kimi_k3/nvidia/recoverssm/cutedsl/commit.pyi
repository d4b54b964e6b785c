# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
K: int
THREADS: int
LANES_PER_ROW: int
KEYS_PER_LANE: int
ROWS_PER_PASS: int
PASSES: int
PAGE: int
PAGE_BYTES: int
MAX_HEADS_PER_CTA: int
@asm()
def store_bulk(dst: Any, src: Any, size: Any) -> tuple[Any, str, tuple[Any, Any, Any]]: ...
@asm()
def bulk_read_done() -> tuple[str, str, Any]: ...
@asm()
def bulk_done() -> tuple[str, str, Any]: ...
@asm()
def proxy_fence() -> tuple[str, str, Any]: ...
class KdaCommit:
    def __init__(self, heads: int, window: int, align: bool = False) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    heads: int
    window: int
    align: bool
    heads_per_cta: int
