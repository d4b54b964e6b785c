# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import contextlib
from typing import Any
from collections.abc import Iterator
from torch._inductor.heuristics.template.base import TemplateConfigHeuristics
_HEURISTIC_REGISTRY: dict[tuple[str | None, ...], Any]
_TEMPLATE_HEURISTIC_REGISTRY: dict[tuple[str | None, ...], Any]
_HEURISTIC_CACHE: dict[tuple[str | None, ...], Any]
log: Logger
def _register(key: tuple[str | None, ...], target: Any) -> None: ...
def _lookup(name: str, device_type: str, op_name: str | None) -> Any | None: ...
def register_template_heuristic(
    template_name: str,
    device_type: str | None,
    register: bool = True,
    op_name: str | None = None,
) -> Any: ...
def get_template_heuristic(
    template_name: str,
    device_type: str,
    op_name: str,
) -> TemplateConfigHeuristics: ...
def get_registered_heuristic_class(
    template_name: str,
    device_type: str,
    op_name: str,
) -> None | type[TemplateConfigHeuristics]: ...
class CodegenConfigHeuristics:
    def get_configs(self, *args: Any, **kwargs: Any) -> list[Any]: ...
def register_codegen_heuristic(
    name: str,
    device_type: str | None = None,
    register: bool = True,
) -> Any: ...
def get_codegen_heuristic(name: str, device_type: str) -> CodegenConfigHeuristics: ...
def clear_registry() -> None: ...
@contextlib.contextmanager
def override_template_heuristics(
    device_type: str,
    template_op_pairs: list[tuple[str, str]],
    override_heuristic_class: type[TemplateConfigHeuristics] | None = None,
) -> Iterator[None]: ...
