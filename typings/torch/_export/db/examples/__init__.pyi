# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch as torch
from torch._export.db.case import (
    _EXAMPLE_CASES as _EXAMPLE_CASES,
    _EXAMPLE_CONFLICT_CASES as _EXAMPLE_CONFLICT_CASES,
    _EXAMPLE_REWRITE_CASES as _EXAMPLE_REWRITE_CASES,
    SupportLevel as SupportLevel,
    export_case as export_case,
    ExportCase as ExportCase,
)
def _collect_examples() -> None: ...
def all_examples() -> Any: ...
def get_name(case: Any) -> Any: ...
msg: str
def filter_examples_by_support_level(support_level: SupportLevel) -> dict[Any, Any]: ...
def get_rewrite_cases(case: Any) -> Any: ...
case_name: str
cases: list[ExportCase]
