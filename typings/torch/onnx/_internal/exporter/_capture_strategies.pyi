# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.export
import torch.jit
import torch.nn
from logging import Logger
from pathlib import Path
import abc
import contextlib
import dataclasses
from typing import Any
import torch
import os
from collections.abc import Callable
logger: Logger
def _verbose_printer(verbose: bool | None) -> Callable[..., None]: ...
def _take_first_line(text: str) -> str: ...
@contextlib.contextmanager
def _patch_dynamo_unsupported_functions() -> Any: ...
@contextlib.contextmanager
def _patch_dynamic_shape_rnn_decompositions(dynamic_shapes: Any) -> Any: ...
@dataclasses.dataclass
class Result:
    exported_program: torch.export.ExportedProgram | None
    strategy: str
    exception: Exception | None = None
    @property
    def success(self) -> bool: ...
class CaptureStrategy(abc.ABC):
    def __init__(
        self,
        *,
        verbose: bool = False,
        dump: bool = False,
        artifacts_dir: str | os.PathLike = '.',
        timestamp: str | None = None,
    ) -> None: ...
    def __call__(
        self,
        model: torch.nn.Module | torch.jit.ScriptFunction,
        args: tuple[Any, ...],
        kwargs: dict[str, Any] | None,
        dynamic_shapes: Any,
    ) -> Result: ...
    @abc.abstractmethod
    def _capture(
        self,
        model: Any,
        args: Any,
        kwargs: Any,
        dynamic_shapes: Any,
    ) -> torch.export.ExportedProgram: ...
    def _enter(self, model: torch.nn.Module | torch.jit.ScriptFunction) -> None: ...
    def _success(self, model: torch.nn.Module | torch.jit.ScriptFunction) -> None: ...
    def _failure(self, model: torch.nn.Module | torch.jit.ScriptFunction, e: Exception) -> None: ...
    _verbose_print: Callable[..., None]
    _dump: bool
    _artifacts_dir: Path
    _timestamp: str
    _exception: Exception | None
class TorchExportStrictStrategy(CaptureStrategy):
    def _capture(
        self,
        model: Any,
        args: Any,
        kwargs: Any,
        dynamic_shapes: Any,
    ) -> torch.export.ExportedProgram: ...
    def _enter(self, model: Any) -> None: ...
    def _success(self, model: Any) -> None: ...
    def _failure(self, model: Any, e: Any) -> None: ...
class TorchExportNonStrictStrategy(CaptureStrategy):
    def _capture(
        self,
        model: Any,
        args: Any,
        kwargs: Any,
        dynamic_shapes: Any,
    ) -> torch.export.ExportedProgram: ...
    def _enter(self, model: Any) -> None: ...
    def _success(self, model: Any) -> None: ...
    def _failure(self, model: Any, e: Any) -> None: ...
class TorchExportDraftExportStrategy(CaptureStrategy):
    def _capture(
        self,
        model: Any,
        args: Any,
        kwargs: Any,
        dynamic_shapes: Any,
    ) -> torch.export.ExportedProgram: ...
    def _enter(self, model: Any) -> None: ...
    def _success(self, model: Any) -> None: ...
    def _failure(self, model: Any, e: Any) -> None: ...
CAPTURE_STRATEGIES: tuple[type[CaptureStrategy], ...]
