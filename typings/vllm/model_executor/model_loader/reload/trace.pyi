# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from builtins import function
from collections.abc import Callable
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.model_loader.reload.bake import _PlanSink
VIEW_OPS: frozenset[function]
_VALUE_READS: frozenset[function]
def _is_basic_index(index: object) -> bool: ...
class TraceTensor(torch.Tensor):
    _name: str
    _sink: _PlanSink
    _geom: torch.Tensor | None
    _lost: str | None
    @staticmethod
    def __new__(cls, name: str, shape: torch.Size, dtype: torch.dtype, sink: _PlanSink, geom: torch.Tensor | None, lost: str | None=None) -> TraceTensor: ...
    @classmethod
    def checkpoint(cls, name: str, shape: torch.Size, dtype: torch.dtype, sink: _PlanSink) -> TraceTensor: ...
    @classmethod
    def __torch_function__(cls, func, types, args=(), kwargs=None): ...
    def _is_noop_to(self, args: tuple, kwargs: dict) -> bool: ...
    def _view(self, func: Callable, args: tuple, kwargs: dict) -> Any: ...
    @classmethod
    def __torch_dispatch__(cls, func, types, args=(), kwargs=None): ...  # type: ignore[override]
__all__ = ['TraceTensor', 'VIEW_OPS']
