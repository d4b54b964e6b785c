# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
CLUSTER: int
KQ: int
KS: int
CHUNKS: int
class IndexFront:
    def __init__(self, batch: int, key: int, weight: int, mx: bool = False) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    @cute.jit
    def fp8_head(
        self,
        values: Any,
        projected: Any,
        q_out: Any,
        w_out: Any,
        b: Any,
        head: Any,
        lane: Any,
    ) -> None: ...
    batch: int
    key: int
    weight: int
    mx: bool
    mt: int
    rows: int
    owned: int
