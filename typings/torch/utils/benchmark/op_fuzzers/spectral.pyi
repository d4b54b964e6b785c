# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.utils import benchmark
MIN_DIM_SIZE: int
MAX_DIM_SIZE: int
def power_range(upper_bound: Any, base: Any) -> Any: ...
REGULAR_SIZES: list[Any]
ij: Any
ijk: Any
class SpectralOpFuzzer(benchmark.Fuzzer):
    def __init__(
        self,
        *,
        seed: int,
        dtype: Any = ...,
        cuda: bool = False,
        probability_regular: float = 1.0,
    ) -> None: ...
i: Any
j: Any
k: Any
__all__ = ['SpectralOpFuzzer']
