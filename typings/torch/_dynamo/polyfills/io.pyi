# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import _io
from torch._dynamo.decorators import substitute_in_graph
@substitute_in_graph(_io.text_encoding, can_constant_fold_through=True)  # type: ignore[arg-type]
def text_encoding(encoding: str | None, stacklevel: int = 2, /) -> str: ...
__all__ = ['text_encoding']
