# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import overload, Any, Callable, Dict, List, Optional, Tuple, Union
def tree_map(
    fn: Callable[..., Any],
    tree: Any,
    *rest: Any,
    is_leaf: Optional[Callable[..., Any]] = None,
) -> Any: ...
def tree_map_with_path(
    fn: Callable[..., Any],
    tree: Any,
    *rest: Any,
    is_leaf: Optional[Callable[..., Any]] = None,
    path: Optional[Any] = None,
) -> Any: ...
@overload
def tree_flatten(
    tree: Any,
    prefix: str = '',
    is_leaf: Optional[Callable[..., Any]] = None,
    destination: list[tuple[str, Any]] | None = None,
) -> list[tuple[str, Any]]: ...
@overload
def tree_flatten(
    tree: Any,
    prefix: str = '',
    is_leaf: Optional[Callable[..., Any]] = None,
    *,
    destination: dict[str, Any],
) -> dict[str, Any]: ...
def tree_unflatten(tree: Union[List[Tuple[str, Any]], Dict[str, Any]]) -> Any: ...
def tree_reduce(fn: Any, tree: Any, initializer: Any = None, is_leaf: Any = None) -> Any: ...
def tree_merge(tree_a: Any, tree_b: Any, merge_fn: Any = None) -> Any: ...
