# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from types import ModuleType
from typing import Any
logger: _VllmLogger
_HW_AGNOSTIC_PKG: str
_IN_TREE_PKG: str
def _import_hw_agnostic(module: str) -> ModuleType | None: ...
def resolve(module: str, name: str) -> Any: ...
