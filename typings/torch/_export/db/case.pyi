# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from dataclasses import dataclass, field
from enum import Enum
from typing import Any
from types import ModuleType
import torch
_TAGS: dict[str, dict[str, Any]]
class SupportLevel(Enum):
    SUPPORTED = 1
    NOT_SUPPORTED_YET = 0
ArgsType = tuple[Any, ...]
def check_inputs_type(args: Any, kwargs: Any) -> None: ...
def _validate_tag(tag: str) -> None: ...
@dataclass(frozen=True)
class ExportCase:
    example_args: ArgsType
    description: str
    model: torch.nn.Module
    name: str
    example_kwargs: dict[str, Any] = field(default_factory=dict)
    extra_args: ArgsType | None = None
    tags: set[str] = field(default_factory=set)
    support_level: SupportLevel = ...
    dynamic_shapes: dict[str, Any] | None = None
    def __post_init__(self) -> None: ...
_EXAMPLE_CASES: dict[str, ExportCase]
_MODULES: set[ModuleType]
_EXAMPLE_CONFLICT_CASES: dict[str, list[ExportCase]]
_EXAMPLE_REWRITE_CASES: dict[str, list[ExportCase]]
def register_db_case(case: ExportCase) -> None: ...
def to_snake_case(name: Any) -> Any: ...
def _make_export_case(m: Any, name: Any, configs: Any) -> ExportCase: ...
def export_case(**kwargs: Any): ...
def export_rewrite_case(**kwargs: Any): ...
