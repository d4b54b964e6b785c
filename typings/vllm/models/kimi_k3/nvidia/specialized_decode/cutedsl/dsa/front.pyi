# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
CLUSTER: int
KQ: int
KS: int
CHUNKS: int
class IndexFront:
    def __init__(self, batch: int, key: int, weight: int, mx: bool=False): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    @cute.jit
    def fp8_head(self, values, projected, q_out, w_out, b, head, lane): ...
    batch: int
    key: int
    weight: int
    mx: bool
    mt: int
    rows: int
    owned: int
