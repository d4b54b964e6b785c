# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _frozen_importlib import ModuleSpec
from _typeshed.importlib import MetaPathFinderProtocol, PathEntryFinderProtocol  # type: ignore[attr-defined, import-not-found, import-untyped]
from types import ModuleType
from importlib.util import module_from_spec
_backends: list[str]
spec: ModuleSpec | None
module: ModuleType
module_finder: MetaPathFinderProtocol | PathEntryFinderProtocol
module_name: str
is_pkg: bool
