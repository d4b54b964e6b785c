# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from vllm.platforms import current_platform as current_platform
_monokernel: bool
def record_monokernel(vllm_config: Any) -> None: ...
@functools.cache
def enabled() -> bool: ...
@functools.cache
def monokernel_cdna3_or_4() -> bool: ...
