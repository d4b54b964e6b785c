# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
_any_value: Any
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
OpSpec = tuple[str, tuple[Any, ...], tuple[tuple[str, Any], ...]]
OpChain = tuple[OpSpec, ...]
FetchKey = tuple[str, OpChain]
def _freeze_kwargs(kwargs: dict[str, Any]) -> tuple[tuple[str, Any], ...]: ...
class _UnsupportedFakeOp(NotImplementedError): ...
@dataclass(slots=True)
class _Scatter:
    layer: Any
    param_name: str
    src: FetchKey
    offset: int
    shape: tuple[int, ...]
    stride: tuple[int, ...]
    dtype: torch.dtype
def _meta_copy_(dest: torch.Tensor, src: FakeRDTTensor) -> torch.Tensor: ...
@dataclass(slots=True)
class BakeSink:
    copies_by_layer: dict[Any, list[_Scatter | None]] = field(default_factory=_any_value)
    current: tuple[Any, str] | None = None
    copied_names: set[str] = field(default_factory=set)
    def accept_copy(self, dest: torch.Tensor, src: FakeRDTTensor) -> torch.Tensor: ...
class FakeRDTTensor(torch.Tensor):
    _name: str
    _ops: OpChain
    _sink: BakeSink | None
    @staticmethod
    def __new__(
        cls: Any,
        name: str,
        shape: torch.Size,
        dtype: torch.dtype,
        device: torch.device,
        ops: OpChain = (),
        sink: BakeSink | None = None,
    ) -> FakeRDTTensor: ...
    def _key(self) -> FetchKey: ...
    def _make_child(
        self,
        new_shape: torch.Size,
        new_dtype: torch.dtype,
        *new_ops: OpSpec,
    ) -> FakeRDTTensor: ...
    def _meta(self) -> torch.Tensor: ...
    @classmethod
    def __torch_function__(
        cls,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    @classmethod
    def _intercept(
        cls,
        self_: FakeRDTTensor,
        func: Callable[..., Any],
        op_name: str,
        args: tuple[Any, ...],
        kwargs: dict[Any, Any],
    ) -> Any: ...
    @classmethod
    def __torch_dispatch__(  # type: ignore[override]
        cls,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
