# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import struct
from typing import Any
from typing_extensions import Buffer
from torch._dynamo.decorators import substitute_in_graph
@substitute_in_graph(struct.pack, can_constant_fold_through=True)
def pack(format: bytes | str, /, *v: Any) -> bytes: ...
@substitute_in_graph(struct.unpack, can_constant_fold_through=True)
def unpack(format: bytes | str, buffer: Buffer, /) -> tuple[Any, ...]: ...
__all__ = ['pack', 'unpack']
