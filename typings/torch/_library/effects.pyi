# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from enum import Enum
class EffectType(Enum):
    ORDERED = 'Ordered'
from torch._library.utils import RegistrationHandle
skip_classes: tuple[str, str, str, str, str, str, str]
class EffectHolder:
    def __init__(self, qualname: str) -> None: ...
    def _set_default_effect(self) -> None: ...
    @property
    def effect(self) -> EffectType | None: ...
    @effect.setter
    def effect(self, _: Any) -> Any: ...
    def register(self, effect: EffectType | None) -> RegistrationHandle: ...
    qualname: str
    _effect: EffectType | None
