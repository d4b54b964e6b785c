# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from torch._tensor import Tensor
from typing import Any
import torch
class SobolEngine:
    MAXBIT: int = ...
    MAXDIM: int = ...
    def __init__(self, dimension: Any, scramble: Any = False, seed: Any = None) -> None: ...
    def draw(
        self,
        n: int = 1,
        out: torch.Tensor | None = None,
        dtype: torch.dtype | None = None,
    ) -> torch.Tensor: ...
    def draw_base2(
        self,
        m: int,
        out: torch.Tensor | None = None,
        dtype: torch.dtype | None = None,
    ) -> torch.Tensor: ...
    def reset(self) -> Self: ...
    def fast_forward(self, n: Any) -> Self: ...
    def _scramble(self) -> None: ...
    def __repr__(self) -> Any: ...
    seed: Any
    scramble: Any
    dimension: Any
    sobolstate: Tensor
    shift: Tensor
    quasi: Tensor
    _first_point: Any
    num_generated: int
