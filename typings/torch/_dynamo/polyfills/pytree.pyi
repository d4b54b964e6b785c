# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass, field
from typing import Any, TypeVar
import optree  # type: ignore[import-not-found, import-untyped]
import optree._C  # type: ignore[import-not-found, import-untyped]
import optree.utils  # type: ignore[import-not-found, import-untyped]
from optree import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    is_namedtuple as is_namedtuple,
    is_namedtuple_class as is_namedtuple_class,
    is_namedtuple_instance as is_namedtuple_instance,
    is_structseq as is_structseq,
    is_structseq_class as is_structseq_class,
    is_structseq_instance as is_structseq_instance,
    namedtuple_fields as namedtuple_fields,
    structseq_fields as structseq_fields,
)
import torch.utils._pytree as python_pytree
from torch._dynamo.decorators import substitute_in_graph
import builtins
from collections.abc import Callable, Iterable, Mapping
from typing_extensions import Self, TypeIs
from torch.utils._cxx_pytree import PyTree
_T = TypeVar('_T')
_KT = TypeVar('_KT')
_VT = TypeVar('_VT')
@substitute_in_graph(optree._C.is_dict_insertion_ordered, can_constant_fold_through=True)
def _(*args: Any, **kwargs: Any) -> bool: ...
__name: str
@substitute_in_graph(optree.tree_is_leaf, can_constant_fold_through=True)
def tree_is_leaf(
    tree: PyTree,
    /,
    is_leaf: Callable[[PyTree], bool] | None = None,
    *,
    none_is_leaf: bool = False,
    namespace: str = '',
) -> bool: ...
@substitute_in_graph(optree.tree_iter, can_constant_fold_through=False)
def tree_iter(
    tree: PyTree,
    /,
    is_leaf: Callable[[PyTree], bool] | None = None,
    *,
    none_is_leaf: bool = False,
    namespace: str = '',
) -> Iterable[Any]: ...
@substitute_in_graph(optree.tree_leaves, can_constant_fold_through=True)
def tree_leaves(
    tree: PyTree,
    /,
    is_leaf: Callable[[PyTree], bool] | None = None,
    *,
    none_is_leaf: bool = False,
    namespace: str = '',
) -> list[Any]: ...
class _Asterisk(str):
    __slots__ = ()
    def __new__(cls) -> Self: ...
    def __repr__(self) -> str: ...
_asterisk: _Asterisk
@dataclass(frozen=True, repr=False, eq=False, unsafe_hash=False, slots=True)
class PyTreeSpec:
    _children: tuple[PyTreeSpec, ...]
    _type: builtins.type | None
    _metadata: Any
    _entries: tuple[Any, ...]
    _unflatten_func: Callable[[Any | None, Iterable[PyTree]], PyTree] | None
    none_is_leaf: bool
    namespace: str
    num_nodes: int = field(init=False)
    num_leaves: int = field(init=False)
    num_children: int = field(init=False)
    def __post_init__(self, /) -> None: ...
    def __repr__(self, /) -> str: ...
    def __len__(self, /) -> int: ...
    def __eq__(self, other: Any, /) -> bool: ...
    def __hash__(self, /) -> int: ...
    @property
    def type(self, /) -> builtins.type | None: ...
    def is_leaf(self, /) -> bool: ...
    def paths(self, /) -> list[tuple[Any, ...]]: ...
    def accessors(self, /) -> list[optree.PyTreeAccessor]: ...
    def children(self, /) -> list[PyTreeSpec]: ...
    def child(self, index: int, /) -> PyTreeSpec: ...
    def entries(self, /) -> list[Any]: ...
    def entry(self, index: int, /) -> Any: ...
    def flatten_up_to(self, tree: PyTree, /) -> list[PyTree]: ...
    def unflatten(self, leaves: Iterable[Any], /) -> PyTree: ...
def _is_pytreespec_instance(obj: Any, /) -> TypeIs[PyTreeSpec | python_pytree.TreeSpec]: ...
@substitute_in_graph(optree.treespec_leaf, can_constant_fold_through=False)
def treespec_leaf(*, none_is_leaf: bool = False, namespace: str = '') -> PyTreeSpec: ...
@substitute_in_graph(optree.treespec_tuple, can_constant_fold_through=False)
def treespec_tuple(
    iterable: Iterable[PyTreeSpec] = (),
    /,
    *,
    none_is_leaf: bool = False,
    namespace: str = '',
) -> PyTreeSpec: ...
@substitute_in_graph(optree.treespec_dict, can_constant_fold_through=False)
def treespec_dict(
    mapping: Mapping[Any, PyTreeSpec] | Iterable[tuple[Any, PyTreeSpec]] = (),
    /,
    *,
    none_is_leaf: bool = False,
    namespace: str = '',
    **kwargs: PyTreeSpec,
) -> PyTreeSpec: ...
@substitute_in_graph(optree.tree_flatten, can_constant_fold_through=False)
def tree_flatten(
    tree: PyTree,
    /,
    is_leaf: Callable[[PyTree], bool] | None = None,
    *,
    none_is_leaf: bool = False,
    namespace: str = '',
) -> tuple[list[Any], PyTreeSpec]: ...
@substitute_in_graph(optree._C.flatten, can_constant_fold_through=False)
def _C_flatten(
    tree: PyTree,
    /,
    leaf_predicate: Callable[[PyTree], bool] | None = None,
    none_is_leaf: bool = False,
    namespace: str = '',
) -> tuple[list[Any], PyTreeSpec]: ...
@substitute_in_graph(optree.tree_flatten_with_path, can_constant_fold_through=False)
def tree_flatten_with_path(
    tree: PyTree,
    /,
    is_leaf: Callable[[PyTree], bool] | None = None,
    *,
    none_is_leaf: bool = False,
    namespace: str = '',
) -> tuple[list[tuple[Any, ...]], list[Any], PyTreeSpec]: ...
@substitute_in_graph(optree._C.flatten_with_path, can_constant_fold_through=False)
def _C_flatten_with_path(
    tree: PyTree,
    /,
    leaf_predicate: Callable[[PyTree], bool] | None = None,
    none_is_leaf: bool = False,
    namespace: str = '',
) -> tuple[list[tuple[Any, ...]], list[Any], PyTreeSpec]: ...
@substitute_in_graph(optree.tree_structure, can_constant_fold_through=False)
def tree_structure(
    tree: PyTree,
    /,
    is_leaf: Callable[[PyTree], bool] | None = None,
    *,
    none_is_leaf: bool = False,
    namespace: str = '',
) -> PyTreeSpec: ...
@substitute_in_graph(optree.tree_unflatten, can_constant_fold_through=False)
def tree_unflatten(treespec: PyTreeSpec, leaves: Iterable[Any]) -> PyTree: ...
_none_registration: Any
@substitute_in_graph(_none_registration.unflatten_func, can_constant_fold_through=True, skip_signature_check=True)
def none_unflatten(_: None, children: Iterable[_T], /) -> None: ...
_dict_registration: Any
@substitute_in_graph(_dict_registration.flatten_func, can_constant_fold_through=True, skip_signature_check=True)
def dict_flatten(
    dct: dict[_KT, _VT],
    /,
) -> tuple[list[_VT], tuple[list[_KT], list[_KT]], tuple[_KT, ...]]: ...
@substitute_in_graph(_dict_registration.unflatten_func, can_constant_fold_through=True, skip_signature_check=True)
def dict_unflatten(
    metadata: tuple[list[_KT], list[_KT]],
    values: Iterable[_VT],
    /,
) -> dict[_KT, _VT]: ...
__func: Any
__all__ = [
    'is_namedtuple',
    'is_namedtuple_class',
    'is_namedtuple_instance',
    'is_structseq',
    'is_structseq_class',
    'is_structseq_instance',
    'namedtuple_fields',
    'structseq_fields',
    'treespec_leaf',
    'treespec_tuple',
    'treespec_dict',
    'tree_is_leaf',
    'tree_iter',
    'tree_leaves',
    'tree_flatten',
    'tree_flatten_with_path',
    'tree_structure',
    'tree_unflatten',
]
