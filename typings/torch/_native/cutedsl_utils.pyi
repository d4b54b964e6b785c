# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import functools
from torch._vendor.packaging.version import Version
from torch._native.registry import _OpCondFn, _OpImplFn
log: Logger
_CUTEDSL_DSL_NAME: str
_CUTEDSL_REQUIRED_VERSIONS: set[Version]
@functools.cache
def _check_runtime_available() -> tuple[bool, Version | None]: ...
def runtime_available() -> bool: ...
def runtime_version() -> None | Version: ...
@functools.cache
def _version_is_ok() -> bool: ...
def deregister_op_overrides() -> None: ...
def register_op_override(
    lib_symbol: str,
    op_symbol: str,
    dispatch_key: str,
    cond: _OpCondFn | None,
    impl: _OpImplFn,
    *,
    allow_multiple_override: bool = False,
    unconditional_override: bool = False,
) -> None: ...
