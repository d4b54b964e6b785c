# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.fx.node
import torch.nn
from torch.nn.modules.module import Module
from torch.nn.parameter import Parameter
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple
import torch
import torch.nn as nn
@dataclass
class TracingConfig:
    tracer: torch.fx.Tracer = field(default_factory=torch.fx.Tracer)
    concrete_args: dict[str, Any] | None = None
class _ParamUsageInfo(NamedTuple):
    module: nn.Module
    named_params: list[tuple[str, nn.Parameter]]
class _ExecutionInfo:
    def __init__(self, root_module: nn.Module) -> None: ...
    curr_module: Module
    module_forward_order: list[Module]
    module_to_param_usage_infos: dict[Module, list[_ParamUsageInfo]]
    param_forward_order: list[Parameter]
    visited_params: set[Parameter]
class _ExecOrderTracer:
    def __init__(self) -> None: ...
    @contextmanager
    def patch_tracer(self, tracer: torch.fx.Tracer, root_module: nn.Module) -> Any: ...
    def _patched_call_module(
        self,
        call_module: Callable[..., Any],
        exec_info: _ExecutionInfo,
        module: nn.Module,
        forward: Callable[..., Any],
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
    ) -> Any: ...
    def _patched_create_proxy(
        self,
        create_proxy: Callable[..., Any],
        exec_info: _ExecutionInfo,
        fqn_to_param: dict[str, nn.Parameter],
        kind: str,
        target: torch.fx.node.Target,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        name: str | None = None,
        type_expr: Any | None = None,
        proxy_factory_fn: Callable[[torch.fx.Node], torch.fx.Proxy] | None = None,
    ) -> torch.fx.Proxy: ...
    exec_info: _ExecutionInfo | None
