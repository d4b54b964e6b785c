# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import NamedTuple
from compressed_tensors.transform import TransformArgs, TransformScheme  # type: ignore[attr-defined, import-not-found, import-untyped]
class TransformTuple(NamedTuple):
    scheme_name: str
    scheme: TransformScheme
    args: TransformArgs
__all__ = ['TransformTuple']
