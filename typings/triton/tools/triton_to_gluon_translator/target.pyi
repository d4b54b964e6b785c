# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from enum import Enum
class TranslatorTarget(str, Enum):
    GENERIC = 'generic'
    SM80 = 'sm80'
    SM90 = 'sm90'
    SM100 = 'sm100'
    SM103 = 'sm103'
    SM107 = 'sm107'
    GFX90A = 'gfx90a'
    GFX1250 = 'gfx1250'
    GFX942 = 'gfx942'
    GFX950 = 'gfx950'
    @classmethod
    def _missing_(cls, value: object) -> TranslatorTarget | None: ...
    @property
    def is_amd(self) -> bool: ...
    @property
    def is_nvidia(self) -> bool: ...
    @property
    def tensor_descriptor_import(self) -> str: ...
    @property
    def helpers_module(self) -> str: ...
