# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import Tensor
class _FunctionalAdam:
    def __init__(
        self,
        params: list[Tensor],
        lr: float = 0.001,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-08,
        weight_decay: float = 0.0,
        amsgrad: bool = False,
        maximize: bool = False,
        foreach: bool = False,
        fused: bool = False,
        _allow_empty_param_list: bool = False,
    ) -> None: ...
    def step_param(self, param: Tensor, grad: Tensor | None) -> None: ...
    def step(self, gradients: list[Tensor | None]) -> None: ...
    defaults: dict[str, float]
    amsgrad: bool
    maximize: bool
    foreach: bool
    fused: bool
    state: Any
    param_group: dict[str, list[Tensor]]
__all__ = []
