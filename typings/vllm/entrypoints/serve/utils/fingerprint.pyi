# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Literal
FingerprintMode = Literal['full', 'hash', 'custom', 'none']
_DEFAULT_MODE: FingerprintMode
_CUSTOM_VALUE: str | None
def set_default_fingerprint_mode(
    mode: FingerprintMode,
    custom_value: str | None = None,
) -> None: ...
def get_system_fingerprint(vllm_config: Any) -> str | None: ...
def build_system_fingerprint(
    vllm_config: Any,
    mode: FingerprintMode = 'full',
    custom_value: str | None = None,
) -> str | None: ...
