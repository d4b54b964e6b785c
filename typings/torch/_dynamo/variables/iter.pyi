# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._dynamo.source import Source
from torch._dynamo.variables.base import MutationType, SourceLocation
from inspect import Signature
from torch._dynamo.variables.lists import TupleVariable
from typing import Iterator
import itertools
from typing import Any
from torch._dynamo import variables
from torch._dynamo.variables.base import GetSet, Method, VariableTracker
from torch._dynamo.variables.constant import ConstantVariable
from torch._dynamo.variables.hashable import HashableTracker
_CHAIN_FROM_ITERABLE = itertools.chain.from_iterable
_REPEAT_SIGNATURE: Signature
from torch._dynamo.codegen import PyCodegen
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
MAX_ITERATOR_LIMIT: int
def is_iterator_exhausted(tx: InstructionTranslatorBase, iterator: VariableTracker) -> bool: ...
class ItertoolsVariable(VariableTracker):
    def __init__(
        self,
        value: Any,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def __repr__(self) -> str: ...
    def as_python_constant(self) -> Any: ...
    def get_real_python_backed_value(self) -> Any: ...
    def _get_from_iterable(self, tx: InstructionTranslatorBase) -> VariableTracker | None: ...
    tp_getset: dict[str, GetSet] = ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    value: Any
class IteratorVariable(VariableTracker):
    def __init__(
        self,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def tp_iternext_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def call_obj_hasattr(self, tx: InstructionTranslatorBase, name: str) -> ConstantVariable: ...
    def tp_iter_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
class ChainVariable(IteratorVariable):
    _cpython_type = itertools.chain
    def __init__(
        self,
        source_iterator: VariableTracker,
        current: VariableTracker | None = None,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def _get_from_iterable(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    tp_getset: dict[str, GetSet] = ...
    def tp_iternext_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    source_iterator: VariableTracker
    current: VariableTracker | None
class RepeatIteratorVariable(IteratorVariable):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        item: VariableTracker,
        times: int | None = None,
        remaining: int | None = None,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def tp_iternext_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def repeat_length_hint(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    tp_methods: dict[str, Method] = ...
    def tp_repr_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    item: VariableTracker
    times: int | None
    remaining: int | None
class CountIteratorVariable(IteratorVariable):
    _nonvar_fields: set[str] = ...
    def python_type(self) -> type: ...
    def __init__(
        self,
        item: int | VariableTracker = 0,
        step: int | VariableTracker = 1,
        advance_count: int = 0,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def tp_iternext_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def tp_repr_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    item: VariableTracker
    step: VariableTracker
    advance_count: int
class ZipVariable(IteratorVariable):
    _cpython_type = zip
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        iterable: VariableTracker,
        strict: bool = False,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type[zip]: ...
    def tp_iternext_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    iterable: TupleVariable
    strict: bool
class ZipLongestVariable(IteratorVariable):
    _cpython_type = itertools.zip_longest
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        iterables: list[VariableTracker],
        fillvalue: VariableTracker,
        exhausted: list[bool] | None = None,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def tp_iternext_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    iterables: list[VariableTracker]
    fillvalue: VariableTracker
    exhausted: list[bool]
class MapVariable(IteratorVariable):
    _cpython_type = map
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        fn: VariableTracker,
        iterables: VariableTracker,
        strict: bool = False,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def tp_iternext_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    fn: VariableTracker
    iterable: TupleVariable
    strict: bool
class FilterVariable(IteratorVariable):
    _cpython_type = filter
    def __init__(
        self,
        fn: VariableTracker,
        iterable: VariableTracker,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def tp_iternext_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    fn: VariableTracker
    iterable: VariableTracker
class DictViewIterator(IteratorVariable):
    _nonvar_fields: set[str] = ...
    view_type: str = 'keys'
    def __init__(
        self,
        items: dict[HashableTracker, VariableTracker],
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def tp_iternext_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def dict_view_iter_length_hint(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    tp_methods: dict[str, Method] = ...
    def python_type(self) -> type: ...
    _iter: Iterator[HashableTracker]
class DictIterator(DictViewIterator):
    _cpython_type: type[Iterator[Any]] = ...
    view_type: str = ...
class DictKeysIterator(DictViewIterator):
    _cpython_type: type[Iterator[Any]] = ...
    view_type: str = ...
class DictValuesIterator(DictViewIterator):
    _cpython_type: type[Iterator[Any]] = ...
    view_type: str = ...
class DictItemsIterator(DictViewIterator):
    _cpython_type: type[Iterator[tuple[Any, Any]]] = ...
    view_type: str = ...
class SetIterator(DictViewIterator):
    _cpython_type: type[Iterator[Any]] = ...
    view_type: str = ...
