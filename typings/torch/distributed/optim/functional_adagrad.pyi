# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import Tensor
class _FunctionalAdagrad:
    def __init__(
        self,
        params: list[Tensor],
        lr: float = 0.01,
        lr_decay: float = 0.0,
        weight_decay: float = 0.0,
        initial_accumulator_value: float = 0.0,
        warmup_lr_multiplier: float = 1.0,
        warmup_num_iters: float = 0.0,
        eps: float = 1e-10,
        coalesce_grad: bool = True,
        foreach: bool = False,
        fused: bool = False,
        maximize: bool = False,
        _allow_empty_param_list: bool = False,
    ) -> None: ...
    def step(self, gradients: list[Tensor | None]) -> None: ...
    defaults: dict[str, float]
    coalesce_grad: bool
    foreach: bool
    fused: bool
    maximize: bool
    state: Any
    param_group: dict[str, list[Tensor]]
__all__ = []
