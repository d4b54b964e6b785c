# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.nn
from torch._C._distributed_c10d import ProcessGroup
from typing import Any
from abc import ABC, abstractmethod
from collections.abc import Iterable
import torch
import torch.distributed as dist
class ModelAverager(ABC):
    def __init__(self, process_group: dist.ProcessGroup | None = None) -> None: ...
    @abstractmethod
    def average_parameters(self, params: Any) -> Any: ...
    process_group: ProcessGroup
    step: int
class PeriodicModelAverager(ModelAverager):
    def __init__(
        self,
        period: Any,
        warmup_steps: Any = 0,
        process_group: dist.ProcessGroup | None = None,
    ) -> None: ...
    def average_parameters(
        self,
        params: Iterable[torch.nn.Parameter] | Iterable[dict[str, torch.nn.Parameter]],
    ) -> None: ...
    warmup_steps: Any
    period: Any
__all__ = ['ModelAverager', 'PeriodicModelAverager']
