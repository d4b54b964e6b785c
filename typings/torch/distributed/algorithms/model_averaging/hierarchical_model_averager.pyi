# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed.algorithms.model_averaging.averagers
import torch.nn
from logging import Logger
from torch._C._distributed_c10d import ProcessGroup
from typing import Any
from collections import OrderedDict
from collections.abc import Iterable
import torch
import torch.distributed.algorithms.model_averaging.averagers as averagers
logger: Logger
class HierarchicalModelAverager(averagers.ModelAverager):
    def __init__(
        self,
        period_group_size_dict: Any = None,
        warmup_steps: Any = 0,
        process_group: Any = None,
    ) -> None: ...
    def _find_process_group(self) -> Any: ...
    def average_parameters(
        self,
        params: Iterable[torch.nn.Parameter] | Iterable[dict[str, torch.nn.Parameter]],
    ) -> None: ...
    _periods: list[Any]
    period_process_group_dict: OrderedDict[Any, ProcessGroup]
    warmup_steps: Any
