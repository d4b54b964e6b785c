# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.fx.proxy
import torch.nn
from typing import Any
from collections.abc import Callable
import torch
from torch.fx._symbolic_trace import Tracer
from torch.fx.proxy import Scope
class ScopeContextManager(torch.fx.proxy.ScopeContextManager):
    def __init__(
        self,
        scope: Scope,
        current_module: torch.nn.Module,
        current_module_path: str,
    ) -> None: ...
class QuantizationTracer(Tracer):
    def __init__(
        self,
        skipped_module_names: list[str],
        skipped_module_classes: list[Callable[..., Any]],
    ) -> None: ...
    def is_leaf_module(self, m: torch.nn.Module, module_qualified_name: str) -> bool: ...
    skipped_module_names: list[str]
    skipped_module_classes: list[Callable[..., Any]]
__all__ = ['QuantizationTracer']
