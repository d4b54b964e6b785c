# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
def _public_functions(mod: Any) -> Any: ...
decorated: Callable[[Callable[..., Any]], Callable[..., Any]]
class IndexExpression:
    def __init__(self, maketuple: Any) -> None: ...
    def __getitem__(self, item: Any) -> Any: ...
    maketuple: Any
index_exp: IndexExpression
s_: IndexExpression
name: Any
func: Any
__all__ = ['index_exp', 's_']
