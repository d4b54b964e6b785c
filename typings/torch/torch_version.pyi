# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
class TorchVersion(str):
    __slots__ = ()
    def _convert_to_version(self, inp: Any) -> Any: ...
    def _cmp_wrapper(self, cmp: Any, method: str) -> bool: ...
__version__: TorchVersion
cmp_method: str
__all__ = ['TorchVersion']
