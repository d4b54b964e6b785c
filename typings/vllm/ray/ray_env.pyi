# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _io import TextIOWrapper, _WrappedBuffer
from typing import Any
from vllm.logger import _VllmLogger
logger: _VllmLogger
CONFIG_HOME: str
RAY_NON_CARRY_OVER_ENV_VARS_FILE: str
RAY_NON_CARRY_OVER_ENV_VARS: set[Any]
DEFAULT_ENV_VAR_PREFIXES: set[str]
DEFAULT_EXTRA_ENV_VARS: set[str]
def _parse_csv(value: str) -> set[str]: ...
def get_env_vars_to_copy(
    exclude_vars: set[str] | None = None,
    additional_vars: set[str] | None = None,
    destination: str | None = None,
) -> set[str]: ...
f: TextIOWrapper[_WrappedBuffer]
