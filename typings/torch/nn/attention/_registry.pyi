# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from collections.abc import Callable
from typing import Literal, Protocol
logger: Logger
class FlashAttentionHandle(Protocol):
    def remove(self) -> None: ...
_RegisterFn = Callable[..., FlashAttentionHandle | None]
_FlashAttentionImpl = Literal['FA3', 'FA4']
_FLASH_ATTENTION_IMPLS: dict[str, _RegisterFn]
_FLASH_ATTENTION_ACTIVE: tuple[str, FlashAttentionHandle] | None
def register_flash_attention_impl(
    impl: str | _FlashAttentionImpl,
    *,
    register_fn: _RegisterFn,
) -> None: ...
def activate_flash_attention_impl(impl: str | _FlashAttentionImpl) -> None: ...
def list_flash_attention_impls() -> list[str]: ...
def current_flash_attention_impl() -> str | None: ...
def restore_flash_attention_impl(_raise_warn: bool = True) -> None: ...
