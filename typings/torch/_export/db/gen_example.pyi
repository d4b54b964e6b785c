# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _io import TextIOWrapper, _WrappedBuffer
TEMPLATE: str
root_dir: str
f: TextIOWrapper[_WrappedBuffer]
