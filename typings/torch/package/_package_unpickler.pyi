# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import pickle
from torch.package.importer import Importer
class PackageUnpickler(pickle._Unpickler):
    def __init__(self, importer: Importer, *args: Any, **kwargs: Any) -> None: ...
    def find_class(self, module: Any, name: Any) -> Any: ...
    _importer: Importer
