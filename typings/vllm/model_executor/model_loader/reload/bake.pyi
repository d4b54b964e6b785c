# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import device  # type: ignore[import-not-found, import-untyped]
from torch._ops import OpOverloadPacket  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
_any_value: Any
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NoReturn
import torch  # type: ignore[import-not-found, import-untyped]
from torch.utils._python_dispatch import TorchDispatchMode  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.model_loader.reload.trace import TraceTensor
from vllm.distributed.weight_transfer.base import ParamMeta
logger: _VllmLogger
_META: device
@dataclass(slots=True)
class Target:
    module: str
    tensor: str
    real: torch.Tensor
    byte_offset: int
class Targets:
    def __init__(self, model: torch.nn.Module) -> None: ...
    by_storage: dict[int, Target]
    by_name: dict[tuple[str, str], Target]
def _storage_key(t: torch.Tensor) -> int | None: ...
class _BakeStopped(Exception):
    def __init__(self, name: str) -> None: ...
    name: str
class _SinkClosed(RuntimeError): ...
_VALUE_READ: str
@dataclass(slots=True)
class Copy:
    src: TraceTensor
    storage: int
    byte_offset: int
    shape: tuple[int, ...]
    stride: tuple[int, ...]
    dtype: torch.dtype
@dataclass(slots=True)
class _PlanSink:
    targets: Targets
    copies: dict[str, list[Copy]] = field(default_factory=_any_value)
    fallback: dict[str, str] = field(default_factory=dict)
    stops: dict[str, str] = field(default_factory=dict)
    wrote: set[str] = field(default_factory=set)
    last_writer: dict[int, str] = field(default_factory=dict)
    current: str | None = None
    closed: bool = False
    def mark(self, name: str, reason: str) -> None: ...
    def _check_open(self, trace: TraceTensor) -> None: ...
    def accept_copy(self, dest: torch.Tensor, src: TraceTensor) -> torch.Tensor: ...
    def value_read(self, trace: TraceTensor) -> NoReturn: ...
    def unsupported(
        self,
        func: Callable[..., Any],
        args: tuple[Any, ...],
        kwargs: dict[Any, Any],
        traces: list[TraceTensor],
    ) -> Any: ...
def _writes_a_real_tensor(func: Any, args: tuple[Any, ...], kwargs: dict[Any, Any]) -> bool: ...
_METADATA_OPS: set[OpOverloadPacket[..., Any]]
_CONSTANT_WRITES: set[OpOverloadPacket[..., Any]]
class _TargetGuard(TorchDispatchMode):
    def __init__(self, sink: _PlanSink) -> None: ...
    def __torch_dispatch__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    def _check_reads(self, packet: Any, leaves: list[Any]) -> None: ...
    sink: _PlanSink
def _bake(model: torch.nn.Module, metas: dict[str, ParamMeta], targets: Targets) -> _PlanSink: ...
@dataclass(slots=True)
class Traced:
    copies: dict[str, list[Copy]]
    reasons: dict[str, str]
    lonely: list[str]
def trace_loads(
    model: torch.nn.Module,
    metas: dict[str, ParamMeta],
    targets: Targets,
) -> Traced: ...
