# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from collections.abc import Callable
from typing import Any
import torch
import torch.fx
import torch.nn as nn
inductor_decomps: dict[Any, Callable[..., Any]]
graphs: list[torch.fx.GraphModule]
def fwd_bwd_compiler(fx_g, _): ...
def get_inductor_decomp_graphs(model: nn.Module, args, kwargs): ...
def print_op_coverage_summary(model: nn.Module, args, kwargs, *, output_csv=False): ...
