# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch._C._dynamo
import torch._C._functorch
import torch.nn
import torch.nn.attention
import torch.nn.parallel
from ast import Attribute, Call, Subscript
from itertools import count
from logging import Logger
from torch._C._dynamo.guards import GlobalStateGuard
from torch._subclasses.fake_tensor import FakeTensorConverter, FakeTensorMode
from torch.overrides import TorchFunctionMode
from types import CodeType
_any_value: Any
import ast
import dataclasses
import enum
import functools
import itertools
import pickle
import traceback
import types
import weakref
from contextlib import contextmanager
from typing import Any, NamedTuple, NoReturn
from typing_extensions import LiteralString, TypeAliasType, TypeVar
from weakref import ReferenceType
import torch
import torch.overrides
import torch.utils._device
from torch._C._dynamo.guards import (
    DictGuardManager,
    GuardDebugInfo,
    GuardManager,
    LeafGuard,
    RelationalGuard,
    RootGuardManager,
)
from torch._guards import CompileId, Guard, GuardBuilderBase, Source
from torch.fx.experimental.symbolic_shapes import _CppShapeGuardsHelper, _ShapeGuardsHelper
from torch.utils._indented_buffer import IndentedBuffer
from torch.utils._ordered_set import OrderedSet
from torch._dynamo.source import AttrSource, DictGetItemSource, DictSubclassGetItemSource
from torch._dynamo.types import (
    CacheEntry,
    DynamoFrameType,
    ExtraState,
    GuardFail,
    GuardFilterEntry,
    GuardFn,
)
from collections.abc import Callable
GuardCheckGetMetadataFn = Callable[[Guard, Any], Any]
GuardCheckEvalFn = Callable[[Any, Any], bool]
guard_manager_testing_hook_fn: Callable[[Any, Any, Any], Any] | None
_COUNT_ITERATOR_TYPE: type[count[int]]
from collections.abc import Generator, KeysView, Sequence
from torch._C import DispatchKeySet
from torch._dynamo.output_graph import OutputGraphCommon, OutputGraphGuardsState
from torch._dynamo.package import SerializedCode
T = TypeVar('T')
log: Logger
guards_log: Logger
recompiles_log: Logger
recompiles_verbose_log: Logger
verbose_guards_log: Logger
def _sequence_length(value: object) -> int: ...
_COW_TENSOR_UNSUPPORTED: object
def _try_is_cow_tensor(value: object) -> bool | object: ...
def _cow_tensor_matches(value: object, expected: object) -> bool: ...
dunder_attrs_assumed_constants: tuple[str, str, str, str, str, str, str]
def get_framelocals_idx(code: types.CodeType, var_name: str) -> int: ...
class IndentedBufferWithPrefix(IndentedBuffer):
    def prefix(self) -> str: ...
    def writeline(self, line: str, skip_prefix: bool = False) -> None: ...  # type: ignore[override]
class GuardManagerWrapper:
    def __init__(
        self,
        root: RootGuardManager | None = None,
        local_state: Any | None = None,
    ) -> None: ...
    @contextmanager
    def _preserve_printed_relational_guards(self) -> Generator[None, None, None]: ...
    def collect_diff_guard_sources(self) -> OrderedSet[str]: ...
    def finalize(self) -> None: ...
    def prepare_diff_guard_manager(self) -> None: ...
    def find_tag_safe_roots(self) -> None: ...
    def populate_diff_guard_manager(self) -> None: ...
    def clone_with_chosen_sources(self, chosen_sources: OrderedSet[str]) -> RootGuardManager: ...
    def get_guard_lines(self, guard: LeafGuard) -> list[str]: ...
    def get_manager_line(
        self,
        guard_manager: GuardManager,
        accessor_str: str | None = None,
    ) -> str: ...
    def construct_dict_manager_string(
        self,
        mgr: DictGuardManager,
        body: IndentedBufferWithPrefix,
    ) -> None: ...
    def construct_manager_string(
        self,
        mgr: GuardManager,
        body: IndentedBufferWithPrefix,
    ) -> None: ...
    def __str__(self) -> str: ...
    def check(self, x: Any) -> bool: ...
    def check_verbose(self, x: Any) -> GuardDebugInfo: ...
    def populate_code_parts_for_debugging(self) -> None: ...
    root: RootGuardManager
    diff_guard_root: RootGuardManager | None
    closure_vars: dict[str, Any] | None
    args: list[str] | None
    code_parts: list[str]
    verbose_code_parts: list[str] | None
    global_scope: dict[str, Any] | None
    guard_fail_fn: Callable[[GuardFail], None] | None
    cache_entry: CacheEntry | None
    extra_state: ExtraState | None
    id_matched_objs: dict[str, ReferenceType[object]]
    no_tensor_aliasing_sources: list[str]
    printed_relational_guards: set[RelationalGuard]
    diff_guard_sources: OrderedSet[str]
def from_numpy(a: Any) -> torch.Tensor: ...
_async_collective_tensor_type: type | None
def unwrap_async_collective_tensor(x: torch.Tensor) -> torch.Tensor: ...
@functools.cache
def uninteresting_files() -> set[str]: ...
_CLOSURE_VARS: dict[str, object] | None
def _get_closure_vars() -> dict[str, object]: ...
def _ast_unparse(node: ast.AST) -> str: ...
strip_function_call = torch._C._dynamo.strip_function_call
def _safe_type_repr(t: type[Any]) -> str: ...
def get_verbose_code_part(code_part: str, guard: Guard | None) -> str: ...
def get_verbose_code_parts(
    code_parts: str | list[str],
    guard: Guard | None,
    recompile_hint: str | None = None,
) -> list[str]: ...
def _get_closure_var_hint(source: Source | None) -> str | None: ...
def convert_int_to_concrete_values(dim: Any) -> int | None: ...
def convert_to_concrete_values(size_or_stride: Sequence[Any]) -> list[int | None]: ...
def get_tensor_guard_code_part(
    value: torch.Tensor,
    name: str,
    sizes: list[int | None],
    strides: list[int | None],
    pytype: type,
    dispatch_keys: DispatchKeySet,
) -> str: ...
def get_key_index(dct: dict[Any, Any], key: object) -> int: ...
def get_key_index_source(source: Any, index: Any) -> str: ...
def raise_local_type_error(obj: object) -> NoReturn: ...
def should_optimize_getattr_on_nn_module(value: object) -> bool: ...
@dataclasses.dataclass(frozen=True)
class NNModuleAttrAccessorInfo:
    present_in_generic_dict: bool = False
    l1_key: str | None = None
    l2_key: str | None = None
def getitem_on_dict_manager(
    source: DictGetItemSource | DictSubclassGetItemSource,
    base_guard_manager: DictGuardManager,
    base_example_value: Any,
    example_value: Any,
    guard_manager_enum: GuardManagerType,
) -> GuardManager: ...
def match_on_id_for_tensor(guard: Guard) -> bool: ...
@dataclasses.dataclass
class GuardCodeList:
    code_list: list[str]
    guard: Guard
class GuardManagerType(enum.Enum):
    GUARD_MANAGER = 1
    DICT_GUARD_MANAGER = 2
@functools.cache
def code_framelocals_names_reversed_cached(code: types.CodeType) -> list[str]: ...
class GuardCheckSpec(NamedTuple):
    get_metadata_fn: GuardCheckGetMetadataFn
    eval_fn: GuardCheckEvalFn
SKIP_GUARD: object
def extract_tensor_metadata(t: torch.Tensor) -> tuple[Any, ...]: ...
def _subclass_metadata_contains_tensor(metadata: Any) -> bool: ...
def _validate_default_subclass_metadata_guard(metadata: Any, cls: type[Any]) -> None: ...
def extract_subclass_metadata(guard: Any, value: object) -> tuple[Any, ...]: ...
def check_subclass_metadata(value: object, metadata: tuple[Any, ...]) -> bool: ...
def extract_dtensor_spec(guard: Any, value: object) -> Any: ...
def check_dtensor_spec(value: object, metadata: Any) -> bool: ...
def extract_opaque_obj(guard: Any, value: object) -> Any: ...
def check_opaque_obj(value: object, metadata: Any) -> bool: ...
def extract_closure(guard: Any, value: object) -> Any: ...
def check_closure(value: object, metadata: Any) -> bool: ...
def _constant_subclass_base_value(value: object) -> Any: ...
def _guard_create_fn_keyword(guard: Guard, name: str) -> Any: ...
def register_guard_check_spec(
    get_metadata_fn: GuardCheckGetMetadataFn,
    eval_fn: GuardCheckEvalFn,
): ...
def skip_guard_check_spec(fn: Any): ...
class UnsupportedGuardCheckSpec:
    def __init__(self, name: str) -> None: ...
    @property
    def get_metadata_fn(self) -> Any: ...
    @property
    def eval_fn(self) -> Any: ...
    _name: str
def unsupported_guard_check_spec(fn: Any): ...
class GuardBuilder(GuardBuilderBase):
    def __init__(
        self,
        f_code: types.CodeType,
        id_ref: Callable[[object, str], int],
        source_ref: Callable[[Source], str],
        lookup_weakrefs: Callable[[object], weakref.ref[object] | None],
        local_scope: dict[str, object],
        global_scope: dict[str, object],
        guard_manager: GuardManagerWrapper,
        check_fn_manager: CheckFunctionManager,
        save_guards: bool = False,
        runtime_global_scope: dict[str, object] | None = None,
        guard_filter_fn: Callable[[Sequence[GuardFilterEntry]], Sequence[bool]] | None = None,
    ) -> None: ...
    def guard_on_dict_keys_and_ignore_order(
        self,
        example_value: dict[Any, Any],
        guard: Guard,
    ) -> None: ...
    def guard_on_dict_keys_and_order(self, value: dict[Any, Any], guard: Guard) -> None: ...
    @staticmethod
    def _get_generic_dict_manager_example_value(example_value: Any) -> Any | None: ...
    def getattr_on_nn_module(
        self,
        source: AttrSource,
        base_guard_manager: GuardManager,
        base_example_value: Any,
        example_value: Any,
        base_source_name: str,
        source_name: str,
        guard_manager_enum: GuardManagerType,
    ) -> GuardManager: ...
    def requires_key_order_guarding(self, source: Source) -> bool: ...
    def get_guard_manager_type(
        self,
        source: Source,
        example_value: KeysView[Any] | set[Any] | frozenset[Any] | dict[Any, Any] | None,
    ) -> GuardManagerType: ...
    def manager_guards_on_keys(self, mgr_enum: GuardManagerType) -> bool: ...
    def get_global_guard_manager(self) -> GuardManager: ...
    def get_guard_manager_from_source(self, source: Source) -> GuardManager: ...
    def get_guard_manager(self, guard: Guard) -> GuardManager: ...
    def add_python_lambda_leaf_guard_to_root(
        self,
        code_parts: list[str],
        verbose_code_parts: list[str],
        closure_vars: dict[str, object] | None = None,
        is_epilogue: bool = True,
    ) -> None: ...
    def get(
        self,
        guard_or_source: Guard | Source,
        closure_vars: dict[str, Any] | None = None,
    ) -> Any: ...
    def arg_ref(self, guard: str | Guard) -> str: ...
    def _guard_on_attribute(
        self,
        guard: Guard,
        attr_name: str,
        guard_fn: Callable[[GuardBuilderBase, Guard], Any],
    ) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def HASATTR(self, guard: Guard, attr: str | None = None) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def NOT_PRESENT_IN_GENERIC_DICT(self, guard: Guard, attr: str | None = None) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def TYPE_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def FAKE_SCRIPT_TYPE_MATCH(self, guard: Guard) -> None: ...
    @unsupported_guard_check_spec
    def DICT_VERSION(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def DICT_CONTAINS(self, guard: Guard, key: str) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def DICT_NOT_CONTAINS(self, guard: Guard, key: str) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def SET_CONTAINS(self, guard: Guard, key: object) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def SET_NOT_CONTAINS(self, guard: Guard, key: object) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def BOOL_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def COW_TENSOR_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def NONE_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def ID_MATCH(self, guard: Guard, recompile_hint: str | None = None) -> None: ...
    def id_match_unchecked(self, guard: Guard, recompile_hint: str | None = None) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def NOT_NONE_MATCH(self, guard: Guard, value: object | None = None) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def DISPATCH_KEY_SET_MATCH(self, guard: Guard) -> None: ...
    @skip_guard_check_spec
    def DUAL_LEVEL(self, guard: Guard) -> None: ...
    @skip_guard_check_spec
    def FUNCTORCH_STACK_MATCH(self, guard: Guard) -> None: ...
    @skip_guard_check_spec
    def AUTOGRAD_SAVED_TENSORS_HOOKS(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=extract_subclass_metadata, eval_fn=check_subclass_metadata)
    def TENSOR_SUBCLASS_METADATA_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=extract_dtensor_spec, eval_fn=check_dtensor_spec)
    def DTENSOR_SPEC_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=extract_opaque_obj, eval_fn=check_opaque_obj)
    def OPAQUE_OBJ_GUARD_FN_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def EQUALS_MATCH(self, guard: Guard, recompile_hint: str | None = None) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def CONSTANT_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def CONSTANT_SUBCLASS_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def NN_MODULE(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def FUNCTION_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def CLASS_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def MODULE_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=extract_closure, eval_fn=check_closure)
    def CLOSURE_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def BUILTIN_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def SEQUENCE_LENGTH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def TUPLE_ITERATOR_LEN(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def RANGE_ITERATOR_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def COUNT_ITERATOR_MATCH(self, guard: Guard) -> None: ...
    @skip_guard_check_spec
    def DUPLICATE_INPUT(self, guard: Guard, source_b: Source) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def WEAKREF_ALIVE(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def MAPPING_KEYS_CHECK(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def DICT_KEYS_MATCH(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def EMPTY_NN_MODULE_HOOKS_DICT(self, guard: Guard) -> None: ...
    @skip_guard_check_spec
    def GRAD_MODE(self, guard: Guard) -> None: ...
    @skip_guard_check_spec
    def DETERMINISTIC_ALGORITHMS(self, guard: Guard) -> None: ...
    @skip_guard_check_spec
    def FSDP_TRAINING_STATE(self, guard: Guard) -> None: ...
    @skip_guard_check_spec
    def GLOBAL_STATE(self, guard: Guard) -> None: ...
    @skip_guard_check_spec
    def TORCH_FUNCTION_STATE(self, guard: Guard) -> None: ...
    @skip_guard_check_spec
    def DEFAULT_DEVICE(self, guard: Guard) -> None: ...
    @skip_guard_check_spec
    def SHAPE_ENV(self, guard: Guard) -> None: ...
    @register_guard_check_spec(get_metadata_fn=_any_value, eval_fn=_any_value)
    def TENSOR_MATCH(self, guard: Guard, value: Any | None = None) -> None: ...
    def _set_guard_export_info(
        self,
        guard: Guard,
        code_list: list[str],
        provided_guarded_object: object | None = None,
        provided_func_name: str | None = None,
    ) -> None: ...
    f_code: CodeType
    id_ref: Callable[[object, str], int]
    source_ref: Callable[[Source], str]
    lookup_weakrefs: Callable[[object], ReferenceType[object] | None]
    scope: dict[str, dict[str, object]]
    src_get_value_cache: dict[Source, object]
    runtime_global_scope: dict[str, object]
    guard_manager: GuardManagerWrapper
    argnames: list[str]
    code: list[GuardCodeList]
    shape_env_code: list[GuardCodeList]
    no_tensor_aliasing_names: list[str]
    no_tensor_aliasing_guard_managers: list[GuardManager]
    check_fn_manager: CheckFunctionManager
    guard_tree_values: dict[int, Any]
    save_guards: bool
    guard_filter_fn: Callable[[Sequence[GuardFilterEntry]], Sequence[bool]] | None
    key_order_guarded_dict_ids: set[int]
    id_matched_objs: dict[str, ReferenceType[object]]
    _cached_guard_managers: dict[str, GuardManager]
    _cached_duplicate_input_guards: set[tuple[str, str]]
    object_aliasing_guard_codes: list[tuple[str, str]]
    guard_nn_modules: bool
    already_added_code_parts: OrderedSet[str]
class PyExprCSEPass:
    USE_THRESHOLD: int = ...
    ALLOWED_NODE_TYPES: tuple[type[Attribute], type[Call], type[Subscript]] = ...
    @dataclasses.dataclass
    class Config:
        expr_count: dict[str, int]
        expr_to_name: dict[str, str]
    class ExprCounter(ast.NodeVisitor):
        def __init__(self, config: PyExprCSEPass.Config) -> None: ...
        def visit(self, node: ast.AST) -> None: ...
        _config: PyExprCSEPass.Config
    class Replacer(ast.NodeTransformer):
        def __init__(self, config: PyExprCSEPass.Config, gen_name: Callable[[], str]) -> None: ...
        def visit(self, node: ast.AST) -> Any: ...
        _config: PyExprCSEPass.Config
        _gen_name: Callable[[], str]
        preface: list[str]
    def __init__(self) -> None: ...
    def _new_var(self, prefix: str = '_var') -> str: ...
    def count(self, exprs: list[str]) -> None: ...
    def replace(self, expr: str) -> tuple[list[str], str]: ...
    _counter: int
    _config: PyExprCSEPass.Config
def must_add_nn_module_guards(guard: Guard) -> bool: ...
class DeletedGuardManagerWrapper(GuardManagerWrapper):
    def __init__(self, reason: str) -> None: ...
    def populate_diff_guard_manager(self) -> None: ...
    invalidation_reason: str
@dataclasses.dataclass
class ShapeCodeParts:
    python_code_parts: _ShapeGuardsHelper
    verbose_code_parts: _ShapeGuardsHelper
    cpp_code_parts: _CppShapeGuardsHelper | None
    python_fallback: bool
    shape_env_sources: list[Source]
@dataclasses.dataclass
class GuardsState:
    output_graph: OutputGraphGuardsState
    shape_code_parts: ShapeCodeParts | None
    local_state: Any | None = None
class _Missing:
    def __init__(self, reason: str | None = None) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    _reason: str | None
@functools.cache
def _get_unsupported_types() -> tuple[type, ...]: ...
class GuardsStatePickler(pickle.Pickler):
    def __init__(
        self,
        guard_tree_values: dict[int, Any],
        empty_values: dict[int, Any],
        missing_values: dict[int, Any],
        *args: Any,
        **kwargs: Any,
    ) -> None: ...
    @classmethod
    def _unpickle_module(cls, state: Any) -> torch.nn.Module: ...
    @classmethod
    def _unpickle_tensor(
        cls,
        meta_tensor: torch.Tensor,
        device: torch.device,
        pytype: type,
        dispatch_keys_raw: int,
        grad: torch.Tensor,
    ) -> torch.Tensor: ...
    @classmethod
    def _unpickle_traceable_wrapper_subclass(
        cls,
        meta_tensor: torch.Tensor,
        device: torch.device,
        pytype: type,
        dispatch_keys_raw: int,
        ctx: Any,
        inner_data: list[tuple[str, Any]],
    ) -> torch.Tensor: ...
    @classmethod
    def _unpickle_python_module(cls, alias: str) -> types.ModuleType: ...
    @classmethod
    def _unpickle_dispatch_key_set(cls, raw_repr: int) -> torch._C.DispatchKeySet: ...
    @classmethod
    def _unpickle_functorch_interpreter(cls, json: bytes) -> torch._C._functorch.CInterpreter: ...
    @classmethod
    def _unpickle_mapping_proxy(cls, d: dict[Any, Any]) -> types.MappingProxyType[Any, Any]: ...
    @classmethod
    def _unpickle_dict_keys(cls, elems: list[Any]) -> Any: ...
    @classmethod
    def _unpickle_count_iter(cls, item: int, step: int) -> itertools.count[int]: ...
    @classmethod
    def _unpickle_fsdp_module_type(
        cls,
        original_type: type[torch.nn.Module],
    ) -> type[torch.nn.Module]: ...
    @classmethod
    def _unpickle_ddp_module(
        cls,
        state: dict[str, Any],
    ) -> torch.nn.parallel.DistributedDataParallel: ...
    @classmethod
    def _unpickle_c_op(cls, name: str) -> Any: ...
    @classmethod
    def _unpickle_op(cls, namespace: str, opname: str, overloadname: str) -> Any: ...
    @classmethod
    def _unpickle_bound_method(cls, func: Any, base: Any) -> Any: ...
    @staticmethod
    def _unpickle_sdp_backend(name: str) -> torch.nn.attention.SDPBackend: ...
    @classmethod
    def _unpickle_cell(cls, val: Any) -> Any: ...
    @classmethod
    def _unpickle_named_tuple_type(cls, name: str, fields: tuple[str, ...]) -> type[NamedTuple]: ...
    @classmethod
    def _unpickle_code(cls, serialized_code: SerializedCode) -> types.CodeType: ...
    @classmethod
    def _unpickle_nested_function(
        cls,
        code: types.CodeType,
        module: str,
        qualname: str,
        argdefs: tuple[object, ...] | None,
        closure: tuple[types.CellType, ...] | None,
    ) -> types.FunctionType: ...
    def reducer_override(self, obj: Any) -> tuple[Callable[..., Any], tuple[Any, ...]] | Any: ...
    fake_mode: FakeTensorMode
    tensor_converter: FakeTensorConverter
    guard_tree_values: dict[int, Any]
    empty_values: dict[int, Any]
    missing_values: dict[int, Any]
def make_guard_filter_entry(guard: Guard, builder: GuardBuilder) -> GuardFilterEntry: ...
def pickle_guards_state(state: GuardsState, builder: GuardBuilder) -> bytes: ...
class CheckFunctionManager:
    def __init__(
        self,
        f_code: types.CodeType,
        output_graph: OutputGraphCommon,
        cache_entries: list[CacheEntry] | None = None,
        guard_fail_fn: Callable[[GuardFail], None] | None = None,
        guard_filter_fn: Callable[[Sequence[GuardFilterEntry]], Sequence[bool]] | None = None,
        shape_code_parts: ShapeCodeParts | None = None,
        runtime_global_scope: dict[str, Any] | None = None,
        save_guards: bool = False,
        strict_error: bool = False,
        guard_build_local_state: Any | None = None,
    ) -> None: ...
    UNSUPPORTED_SERIALIZATION_GUARD_TYPES: tuple[LiteralString, ...] = ('DICT_VERSION', 'NN_MODULE', 'ID_MATCH', 'FUNCTION_MATCH', 'CLASS_MATCH', 'MODULE_MATCH', 'CLOSURE_MATCH', 'WEAKREF_ALIVE')
    def serialize_guards(
        self,
        builder: GuardBuilder,
        sorted_guards: list[Guard],
        output_graph: OutputGraphCommon,
    ) -> bytes: ...
    def build_guards(
        self,
        sorted_guards: list[Guard],
        existing_diff_guard_sources: OrderedSet[str],
        f_code: types.CodeType,
        output_graph: OutputGraphGuardsState,
        save_guards: bool,
        guard_filter_fn: Callable[[Sequence[GuardFilterEntry]], Sequence[bool]] | None = None,
    ) -> tuple[GuardBuilder, GuardManagerWrapper]: ...
    def compile_check_fn(
        self,
        builder: GuardBuilder,
        guards_out: list[Guard],
        guard_fail_fn: Callable[[GuardFail], None] | None,
    ) -> None: ...
    def invalidate(self, obj_str: str) -> None: ...
    def id_ref(self, obj: object, obj_str: str) -> int: ...
    def lookup_weakrefs(self, obj: object) -> weakref.ref[object] | None: ...
    _weakrefs: dict[int, ReferenceType[object]]
    output_graph: OutputGraphCommon | None
    shape_code_parts: ShapeCodeParts | None
    torch_function_mode_stack: list[TorchFunctionMode] | None
    used_builtin_vars: OrderedSet[str]
    additional_used_local_vars: OrderedSet[str]
    additional_used_global_vars: OrderedSet[str]
    runtime_global_scope: dict[str, Any] | None
    guard_build_local_state: Any | None
    global_state: GlobalStateGuard | None
    torch_function_mode_stack_check_fn: Callable[[], bool] | None
    guard_manager: GuardManagerWrapper
    guards_state: bytes | None
def build_guard_function(code_parts: list[str], closure_args: str) -> tuple[str, str]: ...
def is_recompiles_enabled() -> bool: ...
def is_recompiles_verbose_enabled() -> bool: ...
def make_torch_function_mode_stack_guard(
    initial_stack: list[torch.overrides.TorchFunctionMode],
) -> Callable[[], bool]: ...
Scope = TypeAliasType('Scope', dict[str, object])
def recompilation_reason_for_no_tensor_aliasing_guard(
    guard_manager: GuardManagerWrapper,
    scope: Scope,
) -> list[str]: ...
def strip_local_scope(s: str) -> str: ...
def format_user_stack_trace(user_stack: traceback.StackSummary | None) -> str: ...
def describe_backend(backend: Callable[..., object] | None) -> str: ...
def get_guard_fail_reason_helper(
    guard_manager: GuardManagerWrapper,
    f_locals: dict[str, object],
    compile_id: CompileId | None,
    backend: Callable[..., object] | None,
) -> str: ...
def get_guard_fail_reason(
    guard_manager: GuardManagerWrapper,
    code: types.CodeType,
    f_locals: dict[str, object],
    compile_id: CompileId,
    backend: Callable[..., object],
    skip_logging: bool = False,
) -> str: ...
def get_and_maybe_log_recompilation_reasons(
    cache_entries: list[CacheEntry],
    frame: DynamoFrameType,
    backend: Callable[..., object],
    skip_logging: bool = False,
) -> list[str]: ...
def update_diff_guard_managers_for_existing_cache_entries(
    cache_entries: list[CacheEntry],
) -> OrderedSet[str]: ...
def guard_error_hook(
    guard_manager: GuardFn,
    code: types.CodeType,
    f_locals: dict[str, object],
    index: int,
    last: bool,
) -> None: ...
def unique(seq: Sequence[T]) -> Generator[T, None, None]: ...
def make_dupe_guard(
    obj_source: Source,
    dupe_source: Source | None,
) -> functools.partial[Any] | None: ...
def install_guard(*guards: Guard, skip: int = 0) -> None: ...
GUARD_VALUE_DISPATCH: dict[str, GuardCheckSpec | object]
MISSING_GUARD_SPECS: list[str]
