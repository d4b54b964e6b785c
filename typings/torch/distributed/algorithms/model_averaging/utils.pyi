# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
from collections.abc import Iterable, Iterator
import torch
from torch.distributed import ProcessGroup
def average_parameters(
    params: Iterator[torch.nn.Parameter],
    process_group: ProcessGroup,
) -> None: ...
def get_params_to_average(
    params: Iterable[torch.nn.Parameter] | Iterable[dict[str, torch.nn.Parameter]],
) -> list[Any]: ...
def average_parameters_or_parameter_groups(
    params: Iterable[torch.nn.Parameter] | Iterable[dict[str, torch.nn.Parameter]],
    process_group: ProcessGroup,
) -> None: ...
__all__ = ['average_parameters', 'get_params_to_average', 'average_parameters_or_parameter_groups']
