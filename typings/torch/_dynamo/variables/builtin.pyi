# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._dynamo.variables.base import MutationType, SourceLocation
from _operator import _SupportsComparison, _SupportsInversion, _SupportsNeg, _SupportsPos
from logging import Logger
from typing import SupportsAbs
import ast
import contextlib
import functools
import typing
from collections.abc import Callable, Sequence
from typing import Any
from torch._dynamo import variables
from torch._dynamo.source import Source
from torch._dynamo.variables.base import GetSet, Member, VariableTracker
from torch._dynamo.variables.constant import ConstantVariable
from torch._dynamo.codegen import PyCodegen
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
log: Logger
IN_PLACE_DESUGARING_MAP: dict[Callable[[Any, Any], Any], Callable[[Any, Any], Any]]
_BUILTIN_CONSTANT_FOLDABLE_METHODS: dict[type, frozenset[str]]
_HandlerCallback = Callable[[InstructionTranslatorBase, typing.Any, typing.Any], VariableTracker | None]
_TrackersType = type[VariableTracker] | tuple[type[VariableTracker], ...]
_OPERATOR_TO_DUNDER: dict[Callable[..., Any], str]
bin_ops: tuple[Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[_SupportsComparison, _SupportsComparison], Any], Callable[[_SupportsComparison, _SupportsComparison], Any], Callable[[_SupportsComparison, _SupportsComparison], Any], Callable[[_SupportsComparison, _SupportsComparison], Any], Callable[[object, object], Any], Callable[[object, object], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any]]
bin_int_ops: tuple[Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any]]
un_int_ops: tuple[Callable[[_SupportsInversion[Any]], Any]]
tensor_and_int_ops: tuple[Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[[Any, Any], Any], Callable[..., Any]]
un_ops: tuple[Callable[[SupportsAbs[Any]], Any], Callable[[_SupportsPos[Any]], Any], Callable[[_SupportsNeg[Any]], Any], Callable[[object], bool], Callable[..., int]]
_SET_LIKE_OP_SUPPORT: tuple[type[VariableTracker], ...]
BUILTIN_TO_TENSOR_FN_MAP: dict[Callable[..., Any], Callable[..., Any]]
BUILTIN_TO_TENSOR_RFN_MAP: dict[Callable[..., Any], Callable[..., Any]]
_MISSING_SENTINEL: object
_COMPUTED_LAZY_CONSTANT_OPS: frozenset[Callable[..., Any]]
def _try_computed_lazy_constant(
    fn: Callable[..., Any],
    args: list[VariableTracker],
) -> VariableTracker | None: ...
def populate_builtin_to_tensor_fn_map() -> None: ...
class BaseBuiltinVariable(VariableTracker):
    _fn: Any = None
    def _type_get_bases(
        self: BaseBuiltinVariable,
        tx: InstructionTranslatorBase,
    ) -> VariableTracker | None: ...
    def _type_get_base(
        self: BaseBuiltinVariable,
        tx: InstructionTranslatorBase,
    ) -> VariableTracker | None: ...
    def _type_get_flags(
        self: BaseBuiltinVariable,
        tx: InstructionTranslatorBase,
    ) -> VariableTracker | None: ...
    tp_getset: dict[str, GetSet] = ...
    tp_members: dict[str, Member] = ...
    @classmethod
    def create_with_source(cls, value: Any, source: Source) -> BaseBuiltinVariable: ...
    def as_python_constant(self) -> Any: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def call_obj_hasattr(self, tx: InstructionTranslatorBase, name: str) -> ConstantVariable: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
def _uses_custom_classinfo_check(
    type_info: Any,
    *,
    use_instancecheck: bool = True,
    use_subclasscheck: bool = True,
) -> bool: ...
class BuiltinVariable(BaseBuiltinVariable):
    _SENTINEL: object = ...
    _nonvar_fields: set[str] = ...
    def _builtin_type_get_name(
        self: BuiltinVariable,
        tx: InstructionTranslatorBase,
    ) -> VariableTracker | None: ...
    tp_getset: dict[str, GetSet] = ...
    @classmethod
    def create_with_source(cls, value: Any, source: Source) -> BuiltinVariable: ...
    @staticmethod
    @functools.cache
    def _constant_fold_functions() -> set[Callable[..., Any]]: ...
    def can_constant_fold_through(self) -> bool: ...
    @staticmethod
    @functools.cache
    def _fx_graph_functions() -> set[Callable[..., Any]]: ...
    @staticmethod
    @functools.cache
    def _binops() -> dict[Callable[..., object], tuple[list[str], Callable[..., object]]]: ...
    @staticmethod
    @functools.cache
    def _binop_handlers() -> dict[Callable[..., object], list[tuple[tuple[type[VariableTracker], _TrackersType], _HandlerCallback]]]: ...
    @staticmethod
    def _find_binop_handler(
        op: Callable[..., Any],
        a_type: type[VariableTracker],
        b_type: type,
    ) -> list[_HandlerCallback] | None: ...
    def can_insert_in_graph(self) -> bool: ...
    MUST_USE_SPECIALIZED: frozenset[Any] = ...
    def __init__(
        self,
        fn: Any,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def as_python_constant(self) -> Any: ...
    def get_real_python_backed_value(self) -> Any: ...
    def nb_or_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def as_proxy(self) -> Any: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def constant_args(self, *args: VariableTracker, **kwargs: VariableTracker) -> bool: ...
    def tensor_args(self, *args: VariableTracker) -> bool: ...
    def tensor_args_type(self, arg_types: list[type]) -> bool: ...
    def python_and_tensor_constant_only(
        self,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> bool: ...
    @staticmethod
    def unwrap_unspec_args_kwargs(
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> tuple[list[Any], dict[str, Any]]: ...
    def has_constant_handler(
        self,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> bool: ...
    @staticmethod
    def _make_handler(
        fn: Callable[..., Any],
        arg_types: list[type],
        has_kwargs: bool,
    ) -> Callable[[InstructionTranslatorBase, list[VariableTracker], dict[str, VariableTracker]], VariableTracker | None]: ...
    @staticmethod
    def _constant_eval_numeric_expr(node: ast.AST) -> bool: ...
    @staticmethod
    def _constant_eval_result(
        tx: InstructionTranslatorBase,
        tree: ast.Expression,
        filename: str,
    ) -> VariableTracker | None: ...
    def call_eval(
        self,
        tx: InstructionTranslatorBase,
        source: VariableTracker,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_vars(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def call_locals(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
    ) -> VariableTracker: ...
    @staticmethod
    def _call_frame_locals_snapshot(tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _handle_insert_op_in_graph(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker | None: ...
    call_function_handler_cache: dict[tuple[object, ...], Callable[[InstructionTranslatorBase, list[VariableTracker], dict[str, VariableTracker]], VariableTracker]] = {}
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def call_int(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
        base: VariableTracker | None = None,
    ) -> VariableTracker | None: ...
    def call_float(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_bin(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_oct(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_hex(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_bool(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_hash(self, tx: InstructionTranslatorBase, arg: VariableTracker) -> VariableTracker: ...
    def call_repr(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_str(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
    ) -> VariableTracker | None: ...
    def call___build_class__(self, tx: Any, *args: Any, **kwargs: Any) -> Any: ...
    def _call_min_max(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        key: VariableTracker | None = None,
        default: VariableTracker | None = None,
    ) -> VariableTracker | None: ...
    def _call_min_max_seq(
        self,
        tx: InstructionTranslatorBase,
        items: list[VariableTracker],
    ) -> VariableTracker: ...
    def _call_min_max_seq_with_key(
        self,
        tx: InstructionTranslatorBase,
        items: list[VariableTracker],
        key: VariableTracker,
    ) -> VariableTracker: ...
    def _call_min_max_binary(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker | None,
        b: VariableTracker | None,
    ) -> VariableTracker | None: ...
    call_min = _call_min_max
    call_max = _call_min_max
    def call_abs(self, tx: InstructionTranslatorBase, arg: VariableTracker) -> VariableTracker: ...
    def call_pos(self, tx: InstructionTranslatorBase, arg: VariableTracker) -> VariableTracker: ...
    def call_index(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
    ) -> VariableTracker: ...
    def call_round(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def call_range(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def _dynamic_args(self, *args: VariableTracker, **kwargs: VariableTracker) -> bool: ...
    def call_slice(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
    ) -> VariableTracker: ...
    def _dyn_proxy(
        self,
        tx: InstructionTranslatorBase,
        *args: Any,
        **kwargs: Any,
    ) -> VariableTracker: ...
    def call_tuple(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_callable(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
    ) -> VariableTracker: ...
    def call_cast(
        self,
        _: Any,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_dir(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_set(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def call_frozenset(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def call_zip(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def call_len(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def call_length_hint(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def call_getitem(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def call_setitem(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def call_delitem(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def call_isinstance(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
        isinstance_type_var: VariableTracker,
    ) -> VariableTracker: ...
    def call_issubclass(
        self,
        tx: InstructionTranslatorBase,
        left_ty: VariableTracker,
        right_ty: VariableTracker,
    ) -> VariableTracker: ...
    def call_super(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker: ...
    def call_next(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def call_map(
        self,
        tx: InstructionTranslatorBase,
        fn: VariableTracker,
        *seqs: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def call_filter(
        self,
        tx: InstructionTranslatorBase,
        fn: VariableTracker,
        seq: VariableTracker,
    ) -> VariableTracker: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def call_delattr(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker,
        name_var: VariableTracker,
    ) -> VariableTracker: ...
    def call_type(self, tx: InstructionTranslatorBase, obj: VariableTracker) -> VariableTracker: ...
    def call_reversed(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker,
    ) -> VariableTracker: ...
    def call_sorted(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_neg(self, tx: InstructionTranslatorBase, a: VariableTracker) -> VariableTracker: ...
    def call_invert(self, tx: InstructionTranslatorBase, a: VariableTracker) -> VariableTracker: ...
    def call_format(
        self,
        tx: InstructionTranslatorBase,
        _format_string: VariableTracker,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def call_id(self, tx: InstructionTranslatorBase, *args: VariableTracker) -> VariableTracker: ...
    def call_deepcopy(
        self,
        tx: InstructionTranslatorBase,
        x: VariableTracker,
    ) -> VariableTracker: ...
    def _comparison_with_tensor(
        self,
        tx: InstructionTranslatorBase,
        left: VariableTracker,
        right: VariableTracker,
    ) -> VariableTracker: ...
    def _comparison_with_symnode(
        self,
        tx: InstructionTranslatorBase,
        left: VariableTracker,
        right: VariableTracker,
    ) -> VariableTracker: ...
    def call_xor(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_ixor(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_mul(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_imul(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_matmul(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_imatmul(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_sub(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_isub(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_add(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_iadd(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_and_(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_iand(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_or_(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_ior(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_lshift(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_ilshift(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_rshift(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_irshift(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_floordiv(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_ifloordiv(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_truediv(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_itruediv(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_mod(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_imod(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_divmod(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_pow(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
        c: VariableTracker | None = None,
    ) -> VariableTracker | None: ...
    def call_ipow(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
        c: VariableTracker | None = None,
    ) -> VariableTracker | None: ...
    def call_not_(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
    ) -> VariableTracker | None: ...
    def call_contains(
        self,
        tx: InstructionTranslatorBase,
        a: VariableTracker,
        b: VariableTracker,
    ) -> VariableTracker: ...
    fn: Any
class DictBuiltinVariable(BaseBuiltinVariable):
    _fn = dict
    def __init__(
        self,
        value: type = ...,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    @staticmethod
    def call_custom_dict(
        tx: InstructionTranslatorBase,
        user_cls: type,
        /,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    @staticmethod
    def call_custom_dict_fromkeys(
        tx: InstructionTranslatorBase,
        user_cls: type,
        /,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
class IterBuiltinVariable(BaseBuiltinVariable):
    _fn = iter
    def __init__(
        self,
        value: Any = ...,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
class GetAttrBuiltinVariable(BaseBuiltinVariable):
    _fn = getattr
    def __init__(
        self,
        value: Any = ...,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _call_getattr(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
class HasAttrBuiltinVariable(BaseBuiltinVariable):
    _fn = hasattr
    def __init__(
        self,
        value: Any = ...,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: Sequence[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
class SetAttrBuiltinVariable(BaseBuiltinVariable):
    _fn = setattr
    def __init__(
        self,
        value: Any = ...,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: Sequence[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _call_setattr(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker,
        name_var: VariableTracker,
        val: VariableTracker,
    ) -> VariableTracker | None: ...
class ListBuiltinVariable(BaseBuiltinVariable):
    _fn = list
    def __init__(
        self,
        value: type = ...,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
@contextlib.contextmanager
def dynamo_disable_grad(tx: InstructionTranslatorBase) -> typing.Iterator[None]: ...
