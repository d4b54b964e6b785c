# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed.algorithms.model_averaging.averagers
import torch.optim
from collections import defaultdict
from torch._tensor import Tensor
from typing import Any
from torch.distributed.algorithms.model_averaging.averagers import ModelAverager
from torch.optim.optimizer import Optimizer
import torch
import torch.distributed.algorithms.model_averaging.averagers as averagers
class PostLocalSGDOptimizer(torch.optim.Optimizer):
    def __init__(self, optim: torch.optim.Optimizer, averager: averagers.ModelAverager) -> None: ...
    @property
    def state(self) -> defaultdict[Tensor, Any]: ...  # type: ignore[override]
    def __repr__(self) -> str: ...
    def state_dict(self) -> Any: ...
    def load_state_dict(self, state_dict: Any) -> None: ...
    def step(self) -> None: ...  # type: ignore[override]
    def zero_grad(self, set_to_none: bool = True) -> None: ...
    def add_param_group(self, param_group: Any) -> None: ...
    optim: Optimizer
    averager: ModelAverager
