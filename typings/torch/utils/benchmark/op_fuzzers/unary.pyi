# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.utils.benchmark import Fuzzer
_MIN_DIM_SIZE: int
_MAX_DIM_SIZE: int
_POW_TWO_SIZES: tuple[Any, ...]
class UnaryOpFuzzer(Fuzzer):
    def __init__(self, seed: Any, dtype: Any = ..., cuda: Any = False) -> None: ...
