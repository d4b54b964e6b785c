# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, cast
from vllm.logger import _VllmLogger
from collections.abc import Callable
from enum import Enum, EnumMeta
from vllm.v1.attention.backends.mla.prefill.base import MLAPrefillBackend
logger: _VllmLogger
class _MLAPrefillBackendEnumMeta(EnumMeta):
    def __getitem__(cls, name: str) -> Any: ...
class MLAPrefillBackendEnum(Enum, metaclass=_MLAPrefillBackendEnumMeta):
    FLASH_ATTN = cast(str, ...)
    FLASHINFER = cast(str, ...)
    TRTLLM_RAGGED = cast(str, ...)
    TOKENSPEED_MLA = cast(str, ...)
    ROCM_AITER_FA = cast(str, ...)
    ROCM_AITER_FLYDSL_FP8 = cast(str, ...)
    CPU = cast(str, ...)
    ZEN_CPU = cast(str, ...)
    CUSTOM = None
    @classmethod
    def register(cls, name: str, value: str) -> MLAPrefillBackendEnum: ...
    def get_path(self) -> str: ...
    def get_class(self) -> type[MLAPrefillBackend]: ...
    def is_overridden(self) -> bool: ...
    def clear_override(self) -> None: ...
_MLA_PREFILL_OVERRIDES: dict[MLAPrefillBackendEnum, str]
def register_mla_prefill_backend(
    backend: MLAPrefillBackendEnum | str,
    class_path: str | None = None,
) -> Callable[[type], type]: ...
