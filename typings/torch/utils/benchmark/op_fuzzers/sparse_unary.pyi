# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.types import _dtype
from torch.utils.benchmark import Fuzzer
_MIN_DIM_SIZE: int
_MAX_DIM_SIZE: int
_POW_TWO_SIZES: tuple[Any, ...]
class UnaryOpSparseFuzzer(Fuzzer):
    def __init__(
        self,
        seed: int | None,
        dtype: _dtype | None = None,
        cuda: bool = False,
    ) -> None: ...
__all__ = ['UnaryOpSparseFuzzer']
