# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import Tensor
class _FunctionalAdadelta:
    def __init__(
        self,
        params: list[Tensor],
        lr: float = 1.0,
        rho: float = 0.9,
        eps: float = 1e-06,
        weight_decay: float = 0.0,
        foreach: bool = False,
        maximize: bool = False,
        _allow_empty_param_list: bool = False,
    ) -> None: ...
    def step(self, gradients: list[Tensor | None]) -> None: ...
    defaults: dict[str, float]
    foreach: bool
    maximize: bool
    param_group: dict[str, list[Tensor]]
    state: Any
__all__ = []
