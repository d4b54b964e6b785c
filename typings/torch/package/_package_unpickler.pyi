# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import pickle
from torch.package.importer import Importer
class PackageUnpickler(pickle._Unpickler):
    def __init__(self, importer: Importer, *args, **kwargs): ...
    def find_class(self, module, name): ...
    _importer: Importer
