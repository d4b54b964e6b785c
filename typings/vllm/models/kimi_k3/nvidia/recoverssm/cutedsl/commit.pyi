# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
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
def store_bulk(dst, src, size): ...
@asm()
def bulk_read_done(): ...
@asm()
def bulk_done(): ...
@asm()
def proxy_fence(): ...
class KdaCommit:
    def __init__(self, heads: int, window: int, align: bool=False): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    heads: int
    window: int
    align: bool
    heads_per_cta: int
