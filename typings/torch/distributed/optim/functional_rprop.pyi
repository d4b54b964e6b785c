# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import Tensor
class _FunctionalRprop:
    def __init__(
        self,
        params: list[Tensor],
        lr: float = 0.01,
        etas: tuple[float, float] = (0.5, 1.2),
        step_sizes: tuple[float, float] = (1e-06, 50),
        foreach: bool = False,
        maximize: bool = False,
        _allow_empty_param_list: bool = False,
    ) -> None: ...
    def step(self, gradients: list[Tensor | None]) -> None: ...
    defaults: dict[str, float]
    etas: tuple[float, float]
    step_sizes: tuple[float, float]
    foreach: bool
    maximize: bool
    param_group: dict[str, list[Tensor]]
    state: Any
__all__ = []
