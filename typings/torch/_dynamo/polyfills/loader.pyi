# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from types import ModuleType
POLYFILLED_MODULE_NAMES: tuple[str, ...]
POLYFILLED_MODULES: tuple[ModuleType, ...]
polyfill_handler: Any
original_fn: Any
polyfill_module: ModuleType
polyfill_name: Any
