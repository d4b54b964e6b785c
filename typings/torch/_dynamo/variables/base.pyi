# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import dataclasses
import functools
from collections.abc import Callable
from contextvars import ContextVar
from enum import Enum, IntFlag
from typing import Any, NamedTuple, TypeAlias
from torch._dynamo import variables
from torch._dynamo.source import Source
_RICHCOMPARE_OPS: frozenset[str]
from torch._guards import Guard
from torch.fx.proxy import Node
from torch._dynamo.codegen import PyCodegen
from torch._dynamo.side_effects import SideEffects
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
from torch._dynamo.variables.constant import ConstantVariable
from torch._dynamo.variables.functions import UserFunctionVariable
log: Logger
@dataclasses.dataclass(frozen=True)
class SourceLocation:
    filename: str
    lineno: int
    end_lineno: int | None = None
    col_offset: int | None = None
    end_col_offset: int | None = None
    def format(self) -> str: ...
_vt_active_calls: ContextVar[set[tuple[int, int]] | None]
class SourceType(Enum):
    Existing = 0
    New = 1
class MutationType:
    def __init__(self, typ: SourceType) -> None: ...
    scope: int
class AttrMutationKind(Enum):
    GENERIC_SETATTR = 0
    INSTANCE_DICT = 1
class ValueMutationNew(MutationType):
    def __init__(self) -> None: ...
    def __hash__(self) -> int: ...
    def __eq__(self, other: object) -> bool: ...
class ValueMutationExisting(MutationType):
    is_modified: bool
    def __init__(self, is_modified: bool = False) -> None: ...
class AttributeMutation(MutationType): ...
class AttributeMutationExisting(AttributeMutation):
    def __init__(self) -> None: ...
class AttributeMutationNew(AttributeMutation):
    def __init__(self, cls_source: Source | None = None) -> None: ...
    cls_source: Source | None
def _is_top_level_scope(scope_id: int) -> bool: ...
def is_side_effect_safe(m: MutationType) -> bool: ...
def maybe_get_python_type(obj: VariableTracker) -> type: ...
class NO_SUCH_SUBOBJ: ...
class MethodFlags(IntFlag):
    VARARGS = 1
    KEYWORDS = 2
    NOARGS = 4
    O = 8
def _check_method_arity(
    vt: VariableTracker,
    tx: InstructionTranslatorBase,
    name: str,
    flags: MethodFlags,
    args: Any,
    kwargs: Any,
) -> None: ...
@functools.cache
def _flags_from_ml_flags(python_type: type, name: str) -> MethodFlags: ...
def _derive_method_flags(vt: VariableTracker, name: str) -> MethodFlags: ...
@dataclasses.dataclass(slots=True)
class Method:
    handler: Callable[..., VariableTracker | None]
    def __call__(
        self,
        vt: VariableTracker,
        tx: InstructionTranslatorBase,
        name: str,
        args: Any,
        kwargs: Any,
    ) -> VariableTracker | None: ...
@dataclasses.dataclass(slots=True)
class GetSet:
    getter: Callable[..., VariableTracker | None]
    setter: Callable[..., VariableTracker | None] | None = None
@dataclasses.dataclass(slots=True)
class Member:
    getter: Callable[..., VariableTracker | None]
    setter: Callable[..., VariableTracker | None] | None = None
def getset_read(accessor: Callable[[Any], VariableTracker]) -> Callable[..., VariableTracker]: ...
def getset_build(accessor: Callable[[Any], Any]) -> Callable[..., VariableTracker]: ...
def unsupported_attr(name: str) -> Callable[..., VariableTracker | None]: ...
class AsPythonConstantNotImplementedError(NotImplementedError):
    vt: VariableTracker
    def __init__(self, vt: VariableTracker, msg: str | None = None) -> None: ...
def _wrap_unaryfunc(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_binaryfunc(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_binaryfunc_r(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_ternaryfunc(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_ternaryfunc_r(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_sq_setitem(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_sq_item(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_indexargfunc(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_objobjargproc(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_delitem(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_sq_delitem(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_objobjproc(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _make_richcmp(
    op: str,
) -> Callable[[VariableTracker, InstructionTranslatorBase, Callable[..., VariableTracker], list[VariableTracker], dict[str, VariableTracker]], VariableTracker]: ...
richcmp_lt: Callable[[VariableTracker, InstructionTranslatorBase, Callable[..., VariableTracker], list[VariableTracker], dict[str, VariableTracker]], VariableTracker]
richcmp_le: Callable[[VariableTracker, InstructionTranslatorBase, Callable[..., VariableTracker], list[VariableTracker], dict[str, VariableTracker]], VariableTracker]
richcmp_eq: Callable[[VariableTracker, InstructionTranslatorBase, Callable[..., VariableTracker], list[VariableTracker], dict[str, VariableTracker]], VariableTracker]
richcmp_ne: Callable[[VariableTracker, InstructionTranslatorBase, Callable[..., VariableTracker], list[VariableTracker], dict[str, VariableTracker]], VariableTracker]
richcmp_gt: Callable[[VariableTracker, InstructionTranslatorBase, Callable[..., VariableTracker], list[VariableTracker], dict[str, VariableTracker]], VariableTracker]
richcmp_ge: Callable[[VariableTracker, InstructionTranslatorBase, Callable[..., VariableTracker], list[VariableTracker], dict[str, VariableTracker]], VariableTracker]
def wrap_call(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_init(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_setattr(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_delattr(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_getattro(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_descr_get(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_descr_set(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
def _wrap_descr_delete(
    self: VariableTracker,
    tx: InstructionTranslatorBase,
    func: Callable[..., VariableTracker],
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
class SlotGroup(Enum):
    SEQUENCE = 0
    MAPPING = 1
    NUMBER = 2
    TYPE = 3
@dataclasses.dataclass(frozen=True)
class Slot:
    impl: str
    def __call__(
        self,
        vt: VariableTracker,
        tx: InstructionTranslatorBase,
        *args: Any,
        **kwargs: Any,
    ) -> VariableTracker: ...
class PyNumberMethods(NamedTuple):
    nb_bool: Slot | None
    nb_index: Slot | None
    nb_int: Slot | None
    nb_float: Slot | None
    nb_negative: Slot | None
    nb_positive: Slot | None
    nb_absolute: Slot | None
    nb_invert: Slot | None
    nb_add: Slot | None
    nb_inplace_add: Slot | None
    nb_subtract: Slot | None
    nb_inplace_subtract: Slot | None
    nb_multiply: Slot | None
    nb_inplace_multiply: Slot | None
    nb_remainder: Slot | None
    nb_inplace_remainder: Slot | None
    nb_power: Slot | None
    nb_inplace_power: Slot | None
    nb_lshift: Slot | None
    nb_inplace_lshift: Slot | None
    nb_rshift: Slot | None
    nb_inplace_rshift: Slot | None
    nb_and: Slot | None
    nb_inplace_and: Slot | None
    nb_xor: Slot | None
    nb_inplace_xor: Slot | None
    nb_or: Slot | None
    nb_inplace_or: Slot | None
    nb_floor_divide: Slot | None
    nb_inplace_floor_divide: Slot | None
    nb_true_divide: Slot | None
    nb_inplace_true_divide: Slot | None
    nb_divmod: Slot | None
    nb_matrix_multiply: Slot | None
    nb_inplace_matrix_multiply: Slot | None
class PySequenceMethods(NamedTuple):
    sq_length: Slot | None
    sq_concat: Slot | None
    sq_repeat: Slot | None
    sq_item: Slot | None
    sq_ass_item: Slot | None
    sq_contains: Slot | None
    sq_inplace_concat: Slot | None
    sq_inplace_repeat: Slot | None
class PyMappingMethods(NamedTuple):
    mp_length: Slot | None
    mp_subscript: Slot | None
    mp_ass_subscript: Slot | None
class PyTypeObject(NamedTuple):
    tp_repr: Slot | None
    tp_hash: Slot | None
    tp_call: Slot | None
    tp_str: Slot | None
    tp_getattro: Slot | None
    tp_setattro: Slot | None
    tp_richcompare: Slot | None
    tp_iter: Slot | None
    tp_iternext: Slot | None
    tp_descr_get: Slot | None
    tp_descr_set: Slot | None
    tp_init: Slot | None
    tp_as_number: PyNumberMethods
    tp_as_sequence: PySequenceMethods
    tp_as_mapping: PyMappingMethods
_TYPE_FIELDS: tuple[str, ...]
_BIT_FIELD: dict[SlotGroup, dict[int, str]]
_SLOT_FN: dict[SlotGroup, dict[str, str]]
def _fill(group: SlotGroup, masks: tuple[int, int, int, int]) -> dict[str, Any]: ...
@functools.cache
def _tp_type(obj_type: type) -> PyTypeObject: ...
WrapperType: TypeAlias = Callable[[VariableTracker, InstructionTranslatorBase, Callable[..., VariableTracker], list[VariableTracker], dict[str, VariableTracker]], VariableTracker]
@dataclasses.dataclass(frozen=True)
class SlotDef:
    name: str
    impl: str
    group: SlotGroup
    slot: int
    wrapper: WrapperType
    def __call__(
        self,
        vt: VariableTracker,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
def SQSLOT(name: str, impl: str, slot: int, wrapper: WrapperType) -> SlotDef: ...
def MPSLOT(name: str, impl: str, slot: int, wrapper: WrapperType) -> SlotDef: ...
def NBSLOT(name: str, impl: str, slot: int, wrapper: WrapperType) -> SlotDef: ...
def TPSLOT(name: str, impl: str, slot: int, wrapper: WrapperType) -> SlotDef: ...
_SLOTDEFS: list[SlotDef]
@functools.cache
def _compute_slotdefs(obj_type: type) -> dict[str, SlotDef]: ...
class VariableTrackerMeta(type):
    all_subclasses: list[type] = []
    def __new__(mcs: type, name: str, bases: tuple[type, ...], attrs: dict[str, Any]) -> type: ...
    def __init__(cls: type, name: str, bases: tuple[type, ...], attrs: dict[str, Any]) -> None: ...
class ImplicitRealizingVariableTrackerMeta(VariableTrackerMeta):
    def __instancecheck__(self, instance: object) -> bool: ...
class VariableTracker(metaclass=VariableTrackerMeta):
    _cpython_type: type | tuple[type, ...] | None = None
    tp_methods: dict[str, Method] = {}
    tp_getset: dict[str, GetSet] = {}
    tp_members: dict[str, Member] = {}
    def _lookup_tp_table(self, name: str, *table_attrs: str) -> Any: ...
    def lookup_tp_getset_member(self, name: str) -> GetSet | Member | None: ...
    def lookup_tp_method(self, name: str) -> Method | None: ...
    def method_flags_type(self) -> type: ...
    _nonvar_fields: set[str] = ...
    dict_vt: variables.DunderDictVariable | None = None
    def clone(self, **kwargs: Any) -> VariableTracker: ...
    @classmethod
    def visit(
        cls,
        fn: Callable[[VariableTracker], None],
        value: Any,
        cache: dict[int, Any] | None = None,
        side_effects: SideEffects | None = None,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def debug_repr(self) -> str: ...
    def python_type(self) -> type: ...
    def python_type_name(self) -> str: ...
    def python_qualified_name(self) -> str: ...
    def as_python_constant(self) -> Any: ...
    def guard_as_python_constant(self) -> Any: ...
    def is_python_constant(self) -> bool: ...
    def nb_bool_impl(self, tx: InstructionTranslatorBase) -> VariableTracker | None: ...
    def is_hashable(self) -> bool: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def is_constant_match(self, *values: Any) -> bool: ...
    def is_constant_none(self) -> bool: ...
    def make_guard(self, fn: Callable[..., Any]) -> Guard: ...
    def const_getattr(self, tx: InstructionTranslatorBase, name: str) -> Any: ...
    def is_symnode_like(self) -> bool: ...
    def is_tensor(self) -> bool: ...
    def get_handler_type_for_dispatch(self) -> type[VariableTracker]: ...
    def get_value_for_setattr(self) -> object | None: ...
    def lookup_instance_dict(
        self,
        tx: InstructionTranslatorBase,
        name: str,
    ) -> VariableTracker | None: ...
    def call_getattr_fallback(
        self,
        tx: InstructionTranslatorBase,
        name: str,
    ) -> VariableTracker | None: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def get_dict_vt(self, tx: InstructionTranslatorBase) -> variables.DunderDictVariable: ...
    def is_proxy(self) -> bool: ...
    def as_proxy(self) -> Any: ...
    def maybe_fx_node(self) -> Node | None: ...
    def _contains_self_reference(self) -> bool: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def reconstruct_pycode(self, codegen: PyCodegen) -> str: ...
    def unpack_var_sequence(self, tx: InstructionTranslatorBase) -> list[VariableTracker]: ...
    def _hasattr_check_side_effects(
        self,
        tx: InstructionTranslatorBase,
        name: str,
    ) -> ConstantVariable | None: ...
    def call_obj_hasattr(self, tx: InstructionTranslatorBase, name: str) -> ConstantVariable: ...
    def tp_iter_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def tp_init_impl(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def sq_length_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def mp_length_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def mp_subscript_impl(
        self,
        tx: InstructionTranslatorBase,
        key: VariableTracker,
    ) -> VariableTracker: ...
    def sq_item_impl(
        self,
        tx: InstructionTranslatorBase,
        key: VariableTracker,
    ) -> VariableTracker: ...
    def sq_contains_impl(
        self,
        tx: InstructionTranslatorBase,
        item: VariableTracker,
    ) -> VariableTracker: ...
    def mp_ass_subscript_impl(
        self,
        tx: InstructionTranslatorBase,
        key: VariableTracker,
        value: VariableTracker | None,
    ) -> VariableTracker: ...
    def sq_ass_item_impl(
        self,
        tx: InstructionTranslatorBase,
        key: VariableTracker,
        value: VariableTracker | None,
    ) -> VariableTracker: ...
    def sq_concat_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> VariableTracker: ...
    def sq_inplace_concat_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> VariableTracker: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def call_tree_map(
        self,
        tx: InstructionTranslatorBase,
        tree_map_fn: UserFunctionVariable,
        map_fn: VariableTracker,
        rest: list[VariableTracker],
        tree_map_kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def call_tree_map_branch(
        self,
        tx: InstructionTranslatorBase,
        tree_map_fn: UserFunctionVariable,
        map_fn: VariableTracker,
        rest: list[VariableTracker],
        tree_map_kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _tree_map_fallback(
        self,
        tx: InstructionTranslatorBase,
        tree_map_fn: UserFunctionVariable,
        map_fn: VariableTracker,
        rest: list[VariableTracker],
        tree_map_kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def call_tree_map_with_path(
        self,
        tx: InstructionTranslatorBase,
        tree_map_fn: UserFunctionVariable,
        map_fn: VariableTracker,
        rest: list[VariableTracker],
        tree_map_kwargs: dict[str, VariableTracker],
        keypath: tuple[Any, ...],
    ) -> VariableTracker: ...
    def call_tree_map_with_path_branch(
        self,
        tx: InstructionTranslatorBase,
        tree_map_fn: UserFunctionVariable,
        map_fn: VariableTracker,
        rest: list[VariableTracker],
        tree_map_kwargs: dict[str, VariableTracker],
        keypath: tuple[Any, ...],
    ) -> VariableTracker: ...
    def _tree_map_with_path_fallback(
        self,
        tx: InstructionTranslatorBase,
        tree_map_fn: UserFunctionVariable,
        map_fn: VariableTracker,
        rest: list[VariableTracker],
        tree_map_kwargs: dict[str, VariableTracker],
        keypath: tuple[Any, ...],
    ) -> VariableTracker: ...
    def set_name_hint(self, name: str) -> None: ...
    def set_source_location(self, source_location: SourceLocation) -> None: ...
    def realize(self) -> VariableTracker: ...
    def unwrap(self) -> VariableTracker: ...
    def is_realized(self) -> bool: ...
    def tp_iternext_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def next_variable(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def is_strict_mode(self, tx: InstructionTranslatorBase) -> bool: ...
    def is_mutable(self) -> bool: ...
    def is_immutable(self) -> bool: ...
    @staticmethod
    def build(
        tx: InstructionTranslatorBase,
        value: Any,
        source: Source | None = None,
        realize: bool = False,
    ) -> Any: ...
    def get_id(self, tx: InstructionTranslatorBase) -> int | None: ...
    def get_id_guard_type(self) -> Callable[..., Any] | None: ...
    def get_real_python_backed_value(self) -> object: ...
    def nb_index_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def tp_repr_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def tp_str_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def nb_int_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def nb_float_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _nb_slot_not_implemented(
        self,
        tp_slot_name: str,
        other: VariableTracker,
        reverse: bool = False,
    ) -> None: ...
    def nb_lshift_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_inplace_lshift_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> VariableTracker: ...
    def nb_rshift_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_inplace_rshift_impl(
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
    def nb_floor_divide_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_inplace_floor_divide_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> VariableTracker: ...
    def nb_true_divide_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_inplace_true_divide_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> VariableTracker: ...
    def nb_remainder_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_inplace_remainder_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> VariableTracker: ...
    def nb_divmod_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_power_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        z: VariableTracker | None,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_power_z_impl(
        self,
        tx: InstructionTranslatorBase,
        v: VariableTracker,
        w: VariableTracker,
    ) -> VariableTracker: ...
    def nb_inplace_power_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        z: VariableTracker | None,
    ) -> VariableTracker: ...
    def nb_multiply_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_inplace_multiply_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> VariableTracker: ...
    def nb_matrix_multiply_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_inplace_matrix_multiply_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
    ) -> VariableTracker: ...
    def sq_repeat_impl(
        self,
        tx: InstructionTranslatorBase,
        count: VariableTracker,
    ) -> VariableTracker: ...
    def sq_inplace_repeat_impl(
        self,
        tx: InstructionTranslatorBase,
        count: VariableTracker,
    ) -> VariableTracker: ...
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
    def nb_negative_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def nb_positive_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def nb_add_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_inplace_add_impl(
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
    def nb_absolute_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def nb_invert_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def __init__(
        self,
        *,
        source: Source | None = None,
        mutation_type: MutationType | None = None,
        source_location: SourceLocation | None = None,
        dict_vt: variables.DunderDictVariable | None = None,
    ) -> None: ...
    @property
    def tp_type(self) -> PyTypeObject: ...
    @property
    def tp_as_number(self) -> PyNumberMethods: ...
    @property
    def tp_as_sequence(self) -> PySequenceMethods: ...
    @property
    def tp_as_mapping(self) -> PyMappingMethods: ...
    @property
    def tp_iter(self) -> Slot | None: ...
    @property
    def tp_iternext(self) -> Slot | None: ...
    @property
    def tp_str(self) -> Slot | None: ...
    @property
    def tp_repr(self) -> Slot | None: ...
    @property
    def _slotdefs(self) -> Any: ...
    def __init_subclass__(cls, **kwargs: Any) -> None: ...
    @staticmethod
    def _add_call_once_guard(
        cls: type[VariableTracker],
        method: str,
        callback: Callable[[VariableTracker], Any],
    ) -> None: ...
    source_location: SourceLocation | Any
    source: Source | None
    mutation_type: MutationType | None
def typestr(*objs: object) -> str: ...
instancecheck = type.__instancecheck__
_CPYTHON_BASE_URL: str
def print_cpython_to_vt_mapping() -> None: ...
_METH_VARARGS: int
_METH_KEYWORDS: int
_METH_NOARGS: int
_METH_O: int
_METH_FASTCALL: int
_group: SlotGroup
_fns: dict[str, str]
