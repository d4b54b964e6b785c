# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._dynamo.variables
from torch import device, dtype, layout, memory_format as _torch_memory_format
from torch._dynamo.source import Source
from torch._dynamo.variables.base import MutationType, SourceLocation
from _operator import _SupportsDunderGE, _SupportsDunderGT, _SupportsDunderLE, _SupportsDunderLT
from collections.abc import Callable
from logging import Logger
from torch._C import (
    device as _torch__C_device,
    dtype as _torch__C_dtype,
    layout as _torch__C_layout,
    memory_format,
)
from torch._ops import OpOverloadPacket
from torch.fx.proxy import Proxy
from torch.storage import UntypedStorage
import functools
from collections.abc import Iterable, Sequence
from typing import Any, NoReturn, Optional
from typing_extensions import NotRequired, TypedDict
import torch.fx
import torch.random
from torch._dynamo import variables
from torch._dynamo.variables.base import GetSet, Method, VariableTracker
from torch._dynamo.variables.constant import ConstantVariable
from torch._dynamo.variables.user_defined import UserDefinedClassVariable
from torch._dynamo.codegen import PyCodegen
from torch._dynamo.output_graph import OutputGraph
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
from torch._dynamo.variables.functions import UserFunctionVariable
from torch._dynamo.variables.torch_function import TensorWithTFOverrideVariable
log: Logger
supported_tensor_comparison_ops: dict[str, Callable[[_SupportsDunderLE | _SupportsDunderGE | _SupportsDunderGT | _SupportsDunderLT, _SupportsDunderLE | _SupportsDunderGE | _SupportsDunderGT | _SupportsDunderLT], Any]]
supported_const_comparison_ops: dict[str, Callable[[object, object], Any]]
supported_comparison_ops: dict[str, Callable[[_SupportsDunderLE | _SupportsDunderGE | _SupportsDunderGT | _SupportsDunderLT, _SupportsDunderLE | _SupportsDunderGE | _SupportsDunderGT | _SupportsDunderLT], Any]]
supported_tensor_comparison_op_values: dict[Callable[[_SupportsDunderLE | _SupportsDunderGE | _SupportsDunderGT | _SupportsDunderLT, _SupportsDunderLE | _SupportsDunderGE | _SupportsDunderGT | _SupportsDunderLT], Any], Any | None]
supported_const_comparison_op_values: dict[Callable[[object, object], Any], Any | None]
def is_bound_tensor_method(value: object) -> bool: ...
all_tensor_attrs: dict[str, Any]
_VIEW_ATTR_TO_ATEN_OP: dict[str, OpOverloadPacket[..., Any]]
def _is_sym_arith_operand(vt: VariableTracker) -> bool: ...
def _tensor_debug_repr(value: torch.Tensor, type_name: str = 'Tensor') -> str: ...
class TensorSpecializedProps(TypedDict):
    dtype: torch.dtype
    device: torch.device
    layout: torch.layout
    ndim: int
    requires_grad: bool
    is_nested: bool
    is_quantized: bool
    is_sparse: bool
    class_type: type
    has_grad_fn: bool
    _size: NotRequired[tuple[Any, ...]]
    stride: NotRequired[tuple[Any, ...]]
    is_contiguous: NotRequired[tuple[torch.memory_format, ...] | None]
class TensorVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def reconstruct_pycode(self, codegen: Any) -> str: ...
    def get_real_value(self) -> torch.Tensor: ...
    def __init__(
        self,
        proxy: torch.fx.Proxy,
        *,
        dtype: torch.dtype,
        device: torch.device,
        layout: torch.layout,
        ndim: int,
        requires_grad: bool,
        is_nested: bool,
        is_quantized: bool,
        is_sparse: bool,
        class_type: type,
        has_grad_fn: bool,
        _size: tuple[Any, ...] | None = None,
        stride: tuple[Any, ...] | None = None,
        is_contiguous: tuple[torch.memory_format, ...] | None = None,
        _is_name_set: bool | None = None,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def synchronize_attributes(
        self,
        tx: InstructionTranslatorBase,
        target_cls: type | None = None,
    ) -> None: ...
    def _get_fake_version(self) -> int | None: ...
    def _sync_if_inplace_mutation(
        self,
        tx: InstructionTranslatorBase,
        version_before: int | None,
    ) -> None: ...
    def debug_repr(self) -> str: ...
    def tp_repr_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def as_proxy(self) -> torch.fx.Proxy: ...
    def python_type(self) -> type: ...
    def is_tensor(self) -> bool: ...
    def nb_bool_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    @staticmethod
    def specialize(value: torch.Tensor) -> TensorSpecializedProps: ...
    def dynamic_getattr(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def _view_attr(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def method_attr_T(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method_attr_mT(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method_attr_H(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method_attr_mH(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method_attr_ndim(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method_attr_dtype(self, tx: InstructionTranslatorBase) -> VariableTracker | None: ...
    def method_attr_device(self, tx: InstructionTranslatorBase) -> VariableTracker | None: ...
    def method_attr_layout(self, tx: InstructionTranslatorBase) -> VariableTracker | None: ...
    def method_attr_is_cuda(self, tx: InstructionTranslatorBase) -> ConstantVariable | None: ...
    def method_attr_shape(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method_attr_requires_grad(
        self,
        tx: InstructionTranslatorBase,
    ) -> ConstantVariable | None: ...
    def method_attr_is_quantized(
        self,
        tx: InstructionTranslatorBase,
    ) -> ConstantVariable | None: ...
    def method_attr_is_sparse(self, tx: InstructionTranslatorBase) -> ConstantVariable | None: ...
    def method_attr_is_nested(self, tx: InstructionTranslatorBase) -> ConstantVariable | None: ...
    def method_attr_retain_grad(self, tx: InstructionTranslatorBase) -> NoReturn: ...
    def method_attr_grad(self, tx: InstructionTranslatorBase) -> VariableTracker | None: ...
    def method_attr_data(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method_attr_grad_fn(self, tx: InstructionTranslatorBase) -> ConstantVariable | None: ...
    def method_attr__version(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def call_obj_hasattr(self, tx: InstructionTranslatorBase, name: str) -> ConstantVariable: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def unpack_var_sequence(
        self,
        tx: InstructionTranslatorBase,
        idxes: Sequence[int] | None = None,
    ) -> list[VariableTracker]: ...
    def call_tree_map(
        self,
        tx: InstructionTranslatorBase,
        tree_map_fn: UserFunctionVariable,
        map_fn: VariableTracker,
        rest: list[VariableTracker],
        tree_map_kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def valid_size(self) -> bool: ...
    @property
    def size(self) -> tuple[Any, ...]: ...
    def _strict_mode_banned_ops(self) -> list[str]: ...
    def _strict_mode_conditional_banned_ops(self) -> list[str]: ...
    def mp_subscript_impl(
        self,
        tx: InstructionTranslatorBase,
        key: VariableTracker,
    ) -> VariableTracker: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def method_size(
        self,
        tx: InstructionTranslatorBase,
        *args: Any,
        **kwargs: Any,
    ) -> VariableTracker | None: ...
    def method_stride(
        self,
        tx: InstructionTranslatorBase,
        *args: Any,
        **kwargs: Any,
    ) -> VariableTracker | None: ...
    def _method_size_stride(self, name: str, dim: Any | None = None) -> VariableTracker | None: ...
    def method_numel(self, tx: InstructionTranslatorBase) -> VariableTracker | None: ...
    method_nelement = method_numel
    def method_dim(self, tx: InstructionTranslatorBase) -> VariableTracker | None: ...
    method_ndimension = method_dim
    def method_is_floating_point(
        self,
        tx: InstructionTranslatorBase,
    ) -> ConstantVariable | None: ...
    def method_is_inference(self, tx: InstructionTranslatorBase) -> ConstantVariable | None: ...
    def method_is_complex(self, tx: InstructionTranslatorBase) -> ConstantVariable | None: ...
    def method_is_contiguous(
        self,
        tx: InstructionTranslatorBase,
        memory_format: VariableTracker | None = None,
    ) -> ConstantVariable | None: ...
    def method_type(
        self,
        tx: InstructionTranslatorBase,
        dtype: Any | None = None,
        non_blocking: bool = False,
        **kwargs: Any,
    ) -> VariableTracker | None: ...
    def method_as_subclass(
        self,
        tx: InstructionTranslatorBase,
        cls: VariableTracker,
    ) -> TensorWithTFOverrideVariable: ...
    def method_get_device(self, tx: InstructionTranslatorBase) -> VariableTracker | None: ...
    def method_element_size(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method_numpy(
        self,
        tx: InstructionTranslatorBase,
        *,
        force: VariableTracker | bool = False,
    ) -> NumpyNdarrayVariable: ...
    def method_tolist(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _collect_backward_inputs(
        self,
        vars_iter: Iterable[VariableTracker],
        error_on_non_leaf: bool = False,
    ) -> list[VariableTracker] | None: ...
    def method_backward(
        self,
        tx: InstructionTranslatorBase,
        gradient: VariableTracker | None = None,
        retain_graph: VariableTracker | None = None,
        create_graph: VariableTracker | None = None,
        inputs: VariableTracker | None = None,
    ) -> VariableTracker | None: ...
    def method_data_ptr(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> DataPtrVariable: ...
    def method_const_data_ptr(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> DataPtrVariable: ...
    def method_record_stream(
        self,
        tx: InstructionTranslatorBase,
        stream: VariableTracker,
    ) -> VariableTracker: ...
    def method_item(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> None: ...
    def nb_index_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def nb_int_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method___int__(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def nb_float_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method___float__(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def nb_negative_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method___neg__(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def nb_positive_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method___pos__(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def nb_absolute_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method___abs__(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def nb_invert_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method___invert__(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method___getitem__(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    @staticmethod
    @functools.cache
    def _warn_capture_scalar_outputs() -> None: ...
    def method___len__(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def sq_length_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def tp_iter_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method___iter__(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method_addcmul_(
        self,
        tx: InstructionTranslatorBase,
        tensor1: Any,
        tensor2: Any,
        *,
        value: Any | None = None,
    ) -> Any | None: ...
    def mp_ass_subscript_impl(
        self,
        tx: InstructionTranslatorBase,
        key: VariableTracker,
        value: VariableTracker | None,
    ) -> VariableTracker: ...
    def method___setitem__(
        self,
        tx: InstructionTranslatorBase,
        key: VariableTracker,
        value: VariableTracker,
    ) -> VariableTracker: ...
    def method_resize_(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> NoReturn: ...
    def method_resize_as_(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> NoReturn: ...
    def method_sparse_resize_(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> NoReturn: ...
    def method_sparse_resize_and_clear_(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> NoReturn: ...
    def method_set_(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> None: ...
    def method_add_(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        *,
        alpha: VariableTracker | None = None,
    ) -> VariableTracker | None: ...
    def method_addcdiv_(
        self,
        tx: InstructionTranslatorBase,
        tensor1: TensorVariable,
        tensor2: TensorVariable,
        *,
        value: VariableTracker | None = None,
    ) -> VariableTracker | None: ...
    def sq_contains_impl(
        self,
        tx: InstructionTranslatorBase,
        item: VariableTracker,
    ) -> VariableTracker: ...
    def method___contains__(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
    ) -> VariableTracker: ...
    def method_register_hook(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def method_register_post_accumulate_grad_hook(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def _method_register_hook(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        hook: VariableTracker,
    ) -> VariableTracker: ...
    def method_requires_grad_(
        self,
        tx: InstructionTranslatorBase,
        requires_grad: bool | VariableTracker = True,
    ) -> VariableTracker: ...
    def method_detach_(self, tx: InstructionTranslatorBase) -> TensorVariable: ...
    def method_share_memory_(self, tx: InstructionTranslatorBase) -> NoReturn: ...
    def method_new(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker | None: ...
    def method_new_tensor(
        self: TensorVariable,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker | None: ...
    def method_untyped_storage(self, tx: InstructionTranslatorBase) -> UntypedStorageVariable: ...
    def method_wait(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker: ...
    def method_random_(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> NoReturn: ...
    def method_uniform_(
        self,
        tx: InstructionTranslatorBase,
        *args: VariableTracker,
        **kwargs: VariableTracker,
    ) -> VariableTracker | None: ...
    tp_methods: dict[str, Method] = ...
    def set_name_hint(self, name: str) -> None: ...
    def nb_add_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_lshift_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_rshift_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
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
    def nb_multiply_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_matrix_multiply_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_floor_divide_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_true_divide_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_remainder_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def nb_subtract_impl(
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
    proxy: Proxy
    dtype: _torch__C_dtype
    device: _torch__C_device
    layout: _torch__C_layout
    ndim: int
    _size: tuple[Any, ...] | None
    stride: tuple[Any, ...] | None
    requires_grad: bool
    is_quantized: bool
    is_contiguous: tuple[memory_format, ...] | None
    is_nested: bool
    is_sparse: bool
    class_type: type
    has_grad_fn: bool
    _is_name_set: bool
class SymNodeVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def debug_repr(self) -> str: ...
    @classmethod
    def create(
        cls,
        tx: InstructionTranslatorBase,
        proxy: Any,
        sym_num: Any | None = None,
        **options: Any,
    ) -> VariableTracker: ...
    def __init__(
        self,
        proxy: Any,
        sym_num: Any,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def is_symnode_like(self) -> bool: ...
    def as_proxy(self) -> Any: ...
    def nb_bool_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def as_tensor(self, tx: InstructionTranslatorBase, dtype: Any) -> TensorVariable: ...
    def evaluate_expr(self, output_graph: Optional[OutputGraph] = None) -> bool | int | float: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def nb_index_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def nb_int_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method___int__(
        self,
        tx: InstructionTranslatorBase,
        *args: Any,
        **kwargs: Any,
    ) -> VariableTracker: ...
    def nb_add_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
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
    def nb_lshift_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_rshift_impl(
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
    def nb_multiply_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_floor_divide_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_true_divide_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_remainder_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_float_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method___float__(
        self,
        tx: InstructionTranslatorBase,
        *args: Any,
        **kwargs: Any,
    ) -> VariableTracker: ...
    def nb_negative_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method___neg__(
        self,
        tx: InstructionTranslatorBase,
        *args: Any,
        **kwargs: Any,
    ) -> VariableTracker: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def nb_positive_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def method___pos__(
        self,
        tx: InstructionTranslatorBase,
        *args: Any,
        **kwargs: Any,
    ) -> VariableTracker: ...
    def nb_absolute_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def nb_power_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        z: VariableTracker | None,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def method___abs__(
        self,
        tx: InstructionTranslatorBase,
        *args: Any,
        **kwargs: Any,
    ) -> VariableTracker: ...
    def is_python_hashable(self) -> bool: ...
    def get_python_hash(self) -> int: ...
    proxy: Any
    sym_num: Any
    _tensor_var: TensorVariable | None
class NumpyNdarrayVariable(TensorVariable):
    @staticmethod
    def create(
        tx: InstructionTranslatorBase,
        proxy: torch.fx.Proxy,
        **options: Any,
    ) -> NumpyNdarrayVariable: ...
    def is_hashable(self) -> bool: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def _get_ndim(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _get_itemsize(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _get_numpy_attr(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    tp_getset: dict[str, GetSet] = ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    @staticmethod
    def patch_args(
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> tuple[list[VariableTracker], dict[str, VariableTracker]]: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def python_type(self) -> type: ...
    def mp_ass_subscript_impl(
        self,
        tx: InstructionTranslatorBase,
        key: VariableTracker,
        value: VariableTracker | None,
    ) -> VariableTracker: ...
class UnspecializedPythonVariable(TensorVariable):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        proxy: torch.fx.Proxy,
        *,
        raw_value: float | int | None = None,
        need_unwrap: bool = True,
        dtype: dtype = ...,
        device: device = ...,
        layout: layout = ...,
        ndim: int = ...,
        requires_grad: bool = ...,
        is_nested: bool = ...,
        is_quantized: bool = ...,
        is_sparse: bool = ...,
        class_type: type = ...,
        has_grad_fn: bool = ...,
        _size: tuple[Any, ...] | None = ...,
        stride: tuple[Any, ...] | None = ...,
        is_contiguous: tuple[_torch_memory_format, ...] | None = ...,
        _is_name_set: bool | None = ...,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    @classmethod
    def from_tensor_variable(
        cls,
        tensor_variable: TensorVariable,
        raw_value: float | int | None,
        need_unwrap: bool = True,
    ) -> UnspecializedPythonVariable: ...
    raw_value: float | int | None
    need_unwrap: bool
class FakeItemVariable(TensorVariable):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        proxy: torch.fx.Proxy,
        *,
        dtype: dtype = ...,
        device: device = ...,
        layout: layout = ...,
        ndim: int = ...,
        requires_grad: bool = ...,
        is_nested: bool = ...,
        is_quantized: bool = ...,
        is_sparse: bool = ...,
        class_type: type = ...,
        has_grad_fn: bool = ...,
        _size: tuple[Any, ...] | None = ...,
        stride: tuple[Any, ...] | None = ...,
        is_contiguous: tuple[_torch_memory_format, ...] | None = ...,
        _is_name_set: bool | None = ...,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
        need_unwrap: Any = ...,
    ) -> None: ...
    @classmethod
    def from_tensor_variable(cls, tensor_variable: TensorVariable) -> FakeItemVariable: ...
    need_unwrap: Any
class TensorSubclassVariable(UserDefinedClassVariable):
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def as_python_constant(self) -> type: ...
class UntypedStorageVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        from_tensor: TensorVariable,
        example_value: torch.UntypedStorage,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def method_size(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def method_resize_(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    tp_methods: dict[str, Method] = ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    from_tensor: TensorVariable
    example_value: UntypedStorage
class DataPtrVariable(VariableTracker):
    _DATA_PTR_PRESERVING_TARGETS: set[tuple[str, object]] = ...
    def __init__(
        self,
        from_tensor: TensorVariable,
        method_name: str = 'data_ptr',
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    @classmethod
    def _strip_data_ptr_preserving_aliases(cls, node: torch.fx.Node) -> torch.fx.Node: ...
    def _is_same_data_ptr(self, other: VariableTracker) -> bool: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    from_tensor: TensorVariable
    method_name: str
    tensor_version: int | None
