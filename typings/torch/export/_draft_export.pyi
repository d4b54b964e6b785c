# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._logging
import torch.nn
from logging import Logger
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Any
import torch
import torch._logging._internal
from torch._export.passes.insert_custom_op_guards import OpProfile
from torch.export.exported_program import ExportedProgram
log: Logger
_DRAFT_EXPORT_WARNING_COLOR: str
_DRAFT_EXPORT_SUCCESS_COLOR: str
_DRAFT_EXPORT_END_COLOR: str
def _format_colored(text: str, color: str) -> str: ...
class FailureType(IntEnum):
    MISSING_FAKE_KERNEL = 1
    DATA_DEPENDENT_ERROR = 2
    GUARD_ADDED = 3
    MISMATCHED_FAKE_KERNEL = 4
    def __str__(self) -> str: ...
def prettify_stack(stack: list[dict[str, str]], str_to_filename: dict[int, str]) -> str: ...
def prettify_frame_locals(loc: str, locals: dict[str, Any], symbols: dict[str, Any]) -> str: ...
def get_loc(filename: str, lineno: int) -> str | None: ...
class FailureReport:
    def __init__(
        self,
        failure_type: FailureType,
        data: dict[str, Any],
        xfail: bool = False,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def print(self, str_to_filename: dict[int, str]) -> str: ...
    failure_type: FailureType
    data: dict[str, Any]
    xfail: bool
class DraftExportReport:
    def __init__(
        self,
        failures: list[FailureReport],
        str_to_filename: dict[int, str],
        expressions_created: dict[int, dict[str, Any]],
        op_profiles: dict[str, set[OpProfile]],
    ) -> None: ...
    def successful(self) -> bool: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    def apply_suggested_fixes(self) -> None: ...
    failures: list[FailureReport]
    str_to_filename: dict[int, str]
    expressions_created: dict[int, dict[str, Any]]
    op_profiles: dict[str, set[OpProfile]]
@dataclass
class ExpressionCreatedNode:
    result_id: int
    argument_ids: list[int]
    record: dict[str, object]
    visited: bool = False
class LogRecord:
    def __init__(self) -> None: ...
    def _hash(self, element: tuple[str, dict[str, Any]]) -> int: ...
    def try_add(self, element: tuple[str, dict[str, str]]) -> bool: ...
    def get_log_count(self, element: tuple[str, dict[str, Any]]) -> int: ...
    log_count: dict[int, int]
    logs: list[tuple[str, dict[str, Any]]]
class CaptureStructuredTrace(torch._logging._internal.LazyTraceHandler):
    def __init__(self) -> None: ...
    def __enter__(self) -> CaptureStructuredTrace: ...
    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> None: ...
    def emit(self, record: Any) -> None: ...
    specific_log_keys: list[str]
    log_record: LogRecord
    expression_created_logs: dict[int, ExpressionCreatedNode]
    symbol_to_expressions: dict[str, list[dict[str, Any]]]
    logger: Logger
    prev_get_dtrace: bool
def draft_export(
    mod: torch.nn.Module,
    args: tuple[Any, ...],
    kwargs: Mapping[str, Any] | None = None,
    *,
    dynamic_shapes: dict[str, Any] | tuple[Any] | list[Any] | None = None,
    preserve_module_call_signature: tuple[str, ...] = (),
    strict: bool = False,
    pre_dispatch: bool = True,
    prefer_deferred_runtime_asserts_over_guards: bool = False,
) -> ExportedProgram: ...
