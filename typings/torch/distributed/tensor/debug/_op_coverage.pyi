# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from collections.abc import Callable
from typing import Any
import torch
import torch.fx
import torch.nn as nn
inductor_decomps: dict[Any, Callable[..., Any]]
graphs: list[torch.fx.GraphModule]
def fwd_bwd_compiler(fx_g: Any, _: Any) -> Any: ...
def get_inductor_decomp_graphs(model: nn.Module, args: Any, kwargs: Any) -> Any: ...
def print_op_coverage_summary(
    model: nn.Module,
    args: Any,
    kwargs: Any,
    *,
    output_csv: Any = False,
) -> None: ...
