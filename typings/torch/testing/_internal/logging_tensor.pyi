# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch.utils.weak import WeakIdKeyDictionary
from typing import Any
import torch
from collections.abc import Iterator
import logging
import contextlib
from torch.utils._python_dispatch import TorchDispatchMode
logger: Logger
class LoggingTensor(torch.Tensor):
    elem: torch.Tensor
    __slots__ = ['elem']
    context = contextlib.nullcontext
    @staticmethod
    def __new__(cls: Any, elem: Any, *args: Any, **kwargs: Any): ...
    def __repr__(self) -> Any: ...  # type: ignore[override]
    @classmethod
    def __torch_dispatch__(  # type: ignore[override]
        cls,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
class LoggingTensorMode(TorchDispatchMode):
    def __torch_dispatch__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
class LoggingTensorReentrant(LoggingTensor):
    context: Any = ...
class LoggingTensorHandler(logging.Handler):
    def __init__(
        self,
        log_list: list[str],
        use_shortid_for_all_tensors: bool,
        with_type: bool,
        tracebacks_list: list[Any] | None,
    ) -> None: ...
    def _shortid(self, t: torch.Tensor) -> int: ...
    def _fmt(self, a: object, with_type: bool = False) -> str: ...
    def emit(self, record: Any) -> None: ...
    log_list: list[str]
    use_shortid_for_all_tensors: bool
    tracebacks_list: list[Any] | None
    memo: WeakIdKeyDictionary
    next_id: int
    with_type: bool
def log_input(name: str, var: object) -> None: ...
class GatherTraceback(logging.Filter):
    def __init__(self, python: Any = True, script: Any = True, cpp: Any = False) -> None: ...
    def filter(self, record: Any) -> bool: ...
    python: Any
    script: Any
    cpp: Any
@contextlib.contextmanager
def capture_logs(
    is_mode: Any = False,
    python_tb: Any = False,
    script_tb: Any = False,
    cpp_tb: Any = False,
) -> Iterator[list[str]]: ...
@contextlib.contextmanager
def capture_logs_with_logging_tensor_mode(
    python_tb: Any = False,
    script_tb: Any = False,
    cpp_tb: Any = False,
) -> Any: ...
