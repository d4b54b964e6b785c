# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._dynamo.source import Source
from torch._dynamo.variables.base import MutationType, SourceLocation
from collections.abc import Iterable, Iterator
from typing import Any
from torch.utils._ordered_set import OrderedSet
from torch._dynamo import variables
from torch._dynamo.variables.base import Member, Method, VariableTracker
from torch._dynamo.variables.constant import ConstantVariable
from torch._dynamo.variables.hashable import HashableTracker
from torch._dynamo.codegen import PyCodegen
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
def pyanyset_check(obj: VariableTracker) -> bool: ...
def pyset_check(obj: VariableTracker) -> bool: ...
def set_copy(obj: VariableTracker) -> VariableTracker: ...
class SetVariable(VariableTracker):
    _cpython_type = set
    CONTAINS_GUARD: Any = ...
    NOT_CONTAINS_GUARD: Any = ...
    def __init__(
        self,
        items: Iterable[VariableTracker | HashableTracker],
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
        original_items: Any = ...,
        should_reconstruct_all: Any = ...,
    ) -> None: ...
    def debug_repr(self) -> str: ...
    @property
    def set_items(self) -> set[HashableTracker]: ...
    @staticmethod
    def _default_value() -> VariableTracker: ...
    def as_proxy(self) -> Any: ...
    def python_type(self) -> type: ...
    def is_python_constant(self) -> bool: ...
    def as_python_constant(self) -> Any: ...
    def tp_repr_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def __contains__(self, vt: VariableTracker) -> bool: ...
    def has_new_items(self) -> bool: ...
    def is_new_item(self, value: VariableTracker | None, other: VariableTracker) -> bool: ...
    def unpack_var_sequence(self, tx: InstructionTranslatorBase) -> list[VariableTracker]: ...
    def clone(self, **kwargs: Any) -> VariableTracker: ...
    def is_hashable(self) -> bool: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def call_obj_hasattr(self, tx: InstructionTranslatorBase, name: str) -> ConstantVariable: ...
    def install_set_contains_guard(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
    ) -> None: ...
    def _fast_set_method(
        self,
        tx: InstructionTranslatorBase,
        fn: Any,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _iter_operand_keys(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> Iterator[HashableTracker]: ...
    def _operand_keys(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> list[HashableTracker]: ...
    def _new_set(self, items: Iterable[HashableTracker]) -> SetVariable: ...
    def sq_contains_impl(
        self,
        tx: InstructionTranslatorBase,
        item: VariableTracker,
    ) -> VariableTracker: ...
    def _try_fast_set_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker | None: ...
    def add(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def pop(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def isdisjoint(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def intersection(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def intersection_update(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def union(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def difference(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def difference_update(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def symmetric_difference(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def symmetric_difference_update(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def update(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker | None: ...
    def remove(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def discard(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _ordering_test(self, tx: Any, args: Any, op: Any) -> Any: ...
    def issubset(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def issuperset(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def copy(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def clear(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    tp_methods: dict[str, Method] = ...
    def getitem_const(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
    ) -> VariableTracker: ...
    def tp_init_impl(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def tp_iter_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def nb_or_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_inplace_or_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> VariableTracker: ...
    def nb_subtract_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_inplace_subtract_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> VariableTracker: ...
    def nb_and_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_inplace_and_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> VariableTracker: ...
    def nb_xor_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_inplace_xor_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> VariableTracker: ...
    def sq_length_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    items: dict[HashableTracker, VariableTracker]
    should_reconstruct_all: bool
    original_items: dict[HashableTracker, VariableTracker]
class OrderedSetClassVariable(VariableTracker):
    def __init__(
        self,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def as_python_constant(self) -> type[OrderedSet[Any]]: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> OrderedSetVariable: ...
class OrderedSetVariable(SetVariable):
    _cpython_type = OrderedSet  # type: ignore[assignment]
    def method_flags_type(self) -> type: ...
    def _get_internal_dict(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    tp_members: dict[str, Member] = ...
    def debug_repr(self) -> str: ...
    def tp_repr_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def as_python_constant(self) -> OrderedSet[Any]: ...
    def python_type(self) -> type[OrderedSet[Any]]: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def nb_or_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_and_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_xor_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_subtract_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_inplace_subtract_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> VariableTracker: ...
class FrozensetVariable(SetVariable):
    _cpython_type = frozenset  # type: ignore[assignment]
    nb_inplace_subtract_impl: Any | None = ...  # type: ignore[assignment]
    def debug_repr(self) -> str: ...
    @property
    def set_items(self) -> set[HashableTracker]: ...
    def python_type(self) -> type: ...
    def as_python_constant(self) -> Any: ...
    def tp_repr_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def copy(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def difference(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def intersection(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def symmetric_difference(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    tp_methods: dict[str, Method] = ...
    def tp_init_impl(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def is_hashable(self) -> bool: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
class DictKeySetVariable(SetVariable):
    def debug_repr(self) -> str: ...
    def install_set_contains_guard(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
    ) -> None: ...
    @property
    def set_items(self) -> Any: ...
    def python_type(self) -> type: ...
    def as_python_constant(self) -> Any: ...
