# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor
from typing_extensions import Self
from torch import device as _torch_device, memory_format
from logging import Logger
from torch._C import device, dtype
from typing import cast
import collections
import collections.abc
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, TypeVar
import torch
from torch.testing._internal.common_dtype import _dispatch_dtypes
from torch.testing._internal.common_utils import TrackedInputIter
log: Logger
L: int
M: int
S: int
XS: int
_NOTHING: object
def _getattr_qual(obj: Any, name: Any, default: Any = ...) -> Any: ...
class DecorateInfo:
    __slots__ = ['decorators', 'cls_name', 'test_name', 'device_type', 'dtypes', 'active_if']
    def __init__(
        self,
        decorators: Any,
        cls_name: Any = None,
        test_name: Any = None,
        *,
        device_type: Any = None,
        dtypes: Any = None,
        active_if: Any = True,
    ) -> None: ...
    def is_active(
        self,
        cls_name: Any,
        test_name: Any,
        device_type: Any,
        dtype: Any,
        param_kwargs: Any,
    ) -> Any: ...
    decorators: list[Any]
    cls_name: Any
    test_name: Any
    device_type: Any
    dtypes: Any
    active_if: Any
class SampleInput:
    __slots__ = ['input', 'args', 'kwargs', 'output_process_fn_grad', 'broadcasts_input', 'name']
    def __init__(
        self,
        input: Any,
        *var_args: Any,
        args: Any = None,
        kwargs: Any = None,
        output_process_fn_grad: Any = None,
        broadcasts_input: Any = None,
        name: Any = None,
        **var_kwargs: Any,
    ) -> None: ...
    def with_metadata(
        self,
        *,
        output_process_fn_grad: Any = None,
        broadcasts_input: Any = None,
        name: Any = None,
    ) -> Self: ...
    def _repr_helper(self, formatter: Any) -> str: ...
    def __repr__(self) -> Any: ...
    def summary(self) -> Any: ...
    def transform(self, f: Any) -> SampleInput: ...
    def numpy(self) -> Any: ...
    def noncontiguous(self) -> Any: ...
    input: Any
    args: Any | tuple[Any, ...]
    kwargs: Any | dict[str, Any]
    output_process_fn_grad: Any | Callable[..., Any]
    name: Any | str
    broadcasts_input: Any | bool
NumericsFilter = collections.namedtuple('NumericsFilter', ['condition', 'safe_val'])
class ErrorInput:
    __slots__ = ['sample_input', 'error_type', 'error_regex']
    def __init__(self, sample_input: Any, *, error_type: Any = ..., error_regex: Any) -> None: ...
    sample_input: Any
    error_type: Any
    error_regex: Any
class AliasInfo:
    def __init__(self, alias_name: Any) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    name: Any
    op: Any
    method_variant: Any | None
    inplace_variant: Any | None
@dataclass
class OpInfo:
    name: str
    ref: Callable[..., Any] | None = None
    aliases: Iterable[Any] = None  # type: ignore[assignment]
    variant_test_name: str = ''
    op: Callable[..., Any] = None  # type: ignore[assignment]
    method_variant: Callable[..., Any] = ...
    inplace_variant: Callable[..., Any] = ...
    operator_variant: Callable[..., Any] = ...
    inplace_operator_variant: Callable[..., Any] = ...
    skips: tuple[Any, ...] = ()
    decorators: tuple[Any, ...] = ()
    sample_inputs_func: Callable[..., Any] = None  # type: ignore[assignment]
    reference_inputs_func: Callable[..., Any] = None  # type: ignore[assignment]
    error_inputs_func: Callable[..., Any] = None  # type: ignore[assignment]
    error_inputs_sparse_func: Callable[..., Any] = None  # type: ignore[assignment]
    sample_inputs_sparse_coo_func: Callable[..., Any] = None  # type: ignore[assignment]
    sample_inputs_sparse_csr_func: Callable[..., Any] = None  # type: ignore[assignment]
    sample_inputs_sparse_csc_func: Callable[..., Any] = None  # type: ignore[assignment]
    sample_inputs_sparse_bsr_func: Callable[..., Any] = None  # type: ignore[assignment]
    sample_inputs_sparse_bsc_func: Callable[..., Any] = None  # type: ignore[assignment]
    dtypes: _dispatch_dtypes = None  # type: ignore[assignment]
    dtypesIf: dict[str, _dispatch_dtypes] = field(default_factory=dict)
    def __getattribute__(self, name: str) -> Any: ...
    def __setattr__(self, name: str, value: Any) -> None: ...
    dtypesIfCUDA: _dispatch_dtypes = None  # type: ignore[assignment]
    dtypesIfROCM: _dispatch_dtypes = None  # type: ignore[assignment]
    dtypesIfMPS: _dispatch_dtypes = None  # type: ignore[assignment]
    dtypesIfHpu: _dispatch_dtypes = None  # type: ignore[assignment]
    dtypesIfXPU: _dispatch_dtypes = None  # type: ignore[assignment]
    backward_dtypes: _dispatch_dtypes = None  # type: ignore[assignment]
    backward_dtypesIfCUDA: _dispatch_dtypes = None  # type: ignore[assignment]
    backward_dtypesIfROCM: _dispatch_dtypes = None  # type: ignore[assignment]
    backward_dtypesIfMPS: _dispatch_dtypes = None  # type: ignore[assignment]
    backward_dtypesIfHpu: _dispatch_dtypes = None  # type: ignore[assignment]
    backward_dtypesIfXPU: _dispatch_dtypes = None  # type: ignore[assignment]
    supports_out: bool = True
    supports_autograd: bool = True
    supports_gradgrad: bool = None  # type: ignore[assignment]
    supports_fwgrad_bwgrad: bool = False
    supports_inplace_autograd: bool = None  # type: ignore[assignment]
    supports_forward_ad: bool = False
    supports_varargs: bool = False
    supports_cow_input_no_materialize_forward: bool = True
    supports_cow_input_no_materialize_backward: bool = True
    skip_cow_input_backward: bool = False
    allow_cow_input_materialize_forward: list[int | str] = None  # type: ignore[assignment]
    allow_cow_input_materialize_backward: list[int | str] = None  # type: ignore[assignment]
    gradcheck_wrapper: Callable[..., Any] = ...
    check_batched_grad: bool = None  # type: ignore[assignment]
    check_batched_gradgrad: bool = None  # type: ignore[assignment]
    check_batched_forward_grad: bool = None  # type: ignore[assignment]
    check_inplace_batched_forward_grad: bool = None  # type: ignore[assignment]
    gradcheck_nondet_tol: float = 0.0
    gradcheck_fast_mode: bool = None  # type: ignore[assignment]
    aten_name: str = None  # type: ignore[assignment]
    decomp_aten_name: str | None = None
    aten_backward_name: str | None = None
    assert_autodiffed: bool = False
    autodiff_nonfusible_nodes: list[str] = None  # type: ignore[assignment]
    autodiff_fusible_nodes: list[str] = None  # type: ignore[assignment]
    supports_sparse: bool = None  # type: ignore[assignment]
    supports_scripting: bool = True
    supports_tracing: bool = True
    supports_sparse_csr: bool = None  # type: ignore[assignment]
    supports_sparse_csc: bool = None  # type: ignore[assignment]
    supports_sparse_bsr: bool = None  # type: ignore[assignment]
    supports_sparse_bsc: bool = None  # type: ignore[assignment]
    supports_njt: bool = None  # type: ignore[assignment]
    promotes_int_to_float: bool = False
    test_conjugated_samples: bool = True
    test_neg_view: bool = True
    assert_jit_shape_analysis: bool = False
    supports_expanded_weight: bool = False
    is_factory_function: bool = False
    skip_correctness_check_compile_vs_eager: bool = False
    has_nondeterministic_output: bool = False
    def __post_init__(self) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def __str__(self) -> Any: ...
    def get_op(self) -> Any: ...
    def get_method(self) -> Any: ...
    def get_inplace(self) -> Any: ...
    def get_operator(self) -> Any: ...
    def get_inplace_operator(self) -> Any: ...
    def _maybe_skip_or_xfail(
        self,
        rules: Any,
        device: Any,
        sample: Any,
        idx: Any,
    ) -> tuple[Any, Any]: ...
    def _sample_callback_fn(self, use_subtests: Any, device: Any): ...
    def conjugate_sample_inputs(
        self,
        device: Any,
        dtype: Any,
        requires_grad: Any = False,
        **kwargs: Any,
    ) -> TrackedInputIter: ...
    def sample_inputs(
        self,
        device: Any,
        dtype: Any,
        requires_grad: Any = False,
        **kwargs: Any,
    ) -> TrackedInputIter: ...
    def reference_inputs(
        self,
        device: Any,
        dtype: Any,
        requires_grad: Any = False,
        **kwargs: Any,
    ) -> TrackedInputIter: ...
    def error_inputs(self, device: Any, **kwargs: Any) -> TrackedInputIter: ...
    def error_inputs_sparse(self, device: Any, layout: Any, **kwargs: Any) -> Any: ...
    def supports_sparse_layout(self, layout: Any) -> Any: ...
    def sample_inputs_sparse(
        self,
        layout: Any,
        device: Any,
        dtype: Any,
        requires_grad: Any = False,
        **kwargs: Any,
    ) -> Any: ...
    def _sample_inputs_unspecified(self, *args: Any, **kwargs: Any) -> Any: ...
    def sample_inputs_sparse_coo(
        self,
        device: Any,
        dtype: Any,
        requires_grad: Any = False,
        **kwargs: Any,
    ) -> Any: ...
    def sample_inputs_sparse_csr(
        self,
        device: Any,
        dtype: Any,
        requires_grad: Any = False,
        **kwargs: Any,
    ) -> Any: ...
    def sample_inputs_sparse_csc(
        self,
        device: Any,
        dtype: Any,
        requires_grad: Any = False,
        **kwargs: Any,
    ) -> Any: ...
    def sample_inputs_sparse_bsr(
        self,
        device: Any,
        dtype: Any,
        requires_grad: Any = False,
        **kwargs: Any,
    ) -> Any: ...
    def sample_inputs_sparse_bsc(
        self,
        device: Any,
        dtype: Any,
        requires_grad: Any = False,
        **kwargs: Any,
    ) -> Any: ...
    def get_decorators(
        self,
        test_class: Any,
        test_name: Any,
        device: Any,
        dtype: Any,
        param_kwargs: Any,
    ) -> list[Any]: ...
    def supported_dtypes(self, device_type: Any) -> Any: ...
    def supported_backward_dtypes(self, device_type: Any) -> Any: ...
    def supports_dtype(self, dtype: Any, device_type: Any) -> bool: ...
    @property
    def full_name(self) -> str: ...
    @property
    def formatted_name(self) -> Any: ...
    _original_opinfo_args = cast(dict[str, Any], ...)
    dynamic_dtypes = cast(bool, ...)
@dataclass
class SampleRule(ABC):
    op_match_fn: Callable[[str, OpInfo], bool] = None  # type: ignore[assignment]
    sample_match_fn: Callable[[torch.device, SampleInput], bool] = None  # type: ignore[assignment]
    name: str = ''
    def __post_init__(self) -> None: ...
    @abstractmethod
    def type(self) -> str: ...
    @abstractmethod
    def get_context(self, test_case: Any) -> Any: ...
@dataclass
class XFailRule(SampleRule):
    error_type: TypeVar = ...
    error_msg: str = '.*'
    @property
    def type(self) -> str: ...  # type: ignore[override]
    def get_context(self, test_case: Any) -> Any: ...
    op_match_fn = cast(Callable[[str, OpInfo], bool], ...)
    sample_match_fn = cast(Callable[[device, SampleInput], bool], ...)
@dataclass
class SkipRule(SampleRule):
    @property
    def type(self) -> str: ...  # type: ignore[override]
    def get_context(self, test_case: Any) -> Any: ...
    op_match_fn = cast(Callable[[str, OpInfo], bool], ...)
    sample_match_fn = cast(Callable[[device, SampleInput], bool], ...)
class sample_skips_and_xfails:
    def __init__(self, rules: Any) -> None: ...
    def __call__(self, fn: Any) -> Any: ...
    rules: Any
def _generate_reduction_inputs(
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def _generate_reduction_kwargs(ndim: Any, supports_multiple_dims: Any = True) -> Any: ...
def sample_inputs_reduction(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
class ReductionOpInfo(OpInfo):
    def __init__(
        self,
        name: Any,
        *,
        identity: Any | None = None,
        nan_policy: str | None = None,
        supports_multiple_dims: bool = True,
        promotes_int_to_float: bool = False,
        promotes_int_to_int64: bool = False,
        result_dtype: torch.dtype | None = None,
        complex_to_real: bool = False,
        generate_args_kwargs: Callable[..., Any] = ...,
        **kwargs: Any,
    ) -> None: ...
    _original_reduction_args: dict[str, Any]
    identity: Any | None
    nan_policy: str | None
    supports_multiple_dims: bool
    promotes_int_to_int64: bool
    complex_to_real: bool
    result_dtype: dtype | None
    generate_args_kwargs: Callable[..., Any]
def _reference_inputs_elementwise_binary(
    op: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    exclude_zero: Any,
    **kwargs: Any,
) -> Any: ...
def reference_inputs_elementwise_binary(
    op: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def make_error_inputs_elementwise_binary(error_inputs_func: Any): ...
def generate_elementwise_binary_tensors(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    exclude_zero: Any = False,
) -> Any: ...
def generate_elementwise_binary_arbitrarily_strided_tensors(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    exclude_zero: Any = False,
) -> Any: ...
def generate_elementwise_binary_small_value_tensors(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    exclude_zero: Any = None,
) -> Any: ...
def generate_elementwise_binary_large_value_tensors(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
) -> Any: ...
def generate_elementwise_binary_extremal_value_tensors(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
) -> Any: ...
def generate_elementwise_binary_broadcasting_tensors(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    exclude_zero: Any = False,
) -> Any: ...
def generate_elementwise_binary_with_scalar_samples(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
) -> Any: ...
def generate_elementwise_binary_with_scalar_and_type_promotion_samples(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
) -> Any: ...
def generate_elementwise_binary_noncontiguous_tensors(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    exclude_zero: Any = False,
) -> Any: ...
def sample_inputs_elementwise_binary(
    op: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
class BinaryUfuncInfo(OpInfo):
    def __init__(
        self,
        name: Any,
        *,
        sample_inputs_func: Any = ...,
        reference_inputs_func: Any = ...,
        sample_kwargs: Any = ...,
        error_inputs_func: Any = None,
        lhs_make_tensor_kwargs: Any = None,
        rhs_make_tensor_kwargs: Any = None,
        always_returns_bool: Any = False,
        supports_rhs_python_scalar: Any = True,
        supports_one_python_scalar: Any = False,
        supports_two_python_scalars: Any = False,
        **kwargs: Any,
    ) -> None: ...
    _original_binary_ufunc_args: dict[str, Any]
    sample_kwargs: Any
    lhs_make_tensor_kwargs: Any
    rhs_make_tensor_kwargs: Any
    always_returns_bool: Any
    supports_rhs_python_scalar: Any
    supports_one_python_scalar: Any
    supports_two_python_scalars: Any
def sample_inputs_elementwise_unary(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    op_kwargs: Any = None,
    **kwargs: Any,
) -> Any: ...
def _replace_values_in_tensor(tensor: Any, condition: Any, safe_value: Any) -> None: ...
def _make_unary_elementwise_tensor(
    shape: Any,
    *,
    op: Any,
    dtype: Any,
    device: str | _torch_device = ...,
    requires_grad: bool = ...,
    noncontiguous: bool = ...,
    exclude_zero: bool = ...,
    memory_format: memory_format | None = ...,
) -> Tensor: ...
def _filter_unary_elementwise_tensor(a: Any, *, op: Any) -> Any: ...
def generate_elementwise_unary_tensors(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def generate_elementwise_unary_small_value_tensors(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
) -> Any: ...
def generate_elementwise_unary_large_value_tensors(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
) -> Any: ...
def generate_elementwise_unary_extremal_value_tensors(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
) -> Any: ...
def generate_elementwise_unary_noncontiguous_tensors(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
) -> Any: ...
def generate_elementwise_unary_arbitrarily_strided_tensors(
    op: Any,
    *,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
) -> Any: ...
def _reference_inputs_elementwise_unary(
    op: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def reference_inputs_elementwise_unary(
    op: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
class UnaryUfuncInfo(OpInfo):
    def __init__(
        self,
        name: Any,
        *,
        dtypes: Any = ...,
        domain: Any = (None, None),
        handles_complex_extremal_values: Any = True,
        handles_large_floats: Any = True,
        supports_complex_to_float: Any = False,
        sample_inputs_func: Any = ...,
        reference_inputs_func: Any = ...,
        sample_kwargs: Any = ...,
        reference_numerics_filter: Any = None,
        **kwargs: Any,
    ) -> None: ...
    _original_unary_ufunc_args: dict[str, Any]
    domain: Any
    handles_complex_extremal_values: Any
    handles_large_floats: Any
    supports_complex_to_float: Any
    reference_numerics_filter: Any
    sample_kwargs: Any
    _domain_eps: float
def sample_inputs_spectral_ops(
    self: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
SpectralFuncType = Enum('SpectralFuncType', ('OneD', 'TwoD', 'ND'))
class SpectralFuncInfo(OpInfo):
    def __init__(
        self,
        name: Any,
        *,
        ref: Any = None,
        dtypes: Any = ...,
        ndimensional: SpectralFuncType,
        sample_inputs_func: Any = ...,
        decorators: Any = None,
        **kwargs: Any,
    ) -> None: ...
    _original_spectral_func_args: dict[str, Any]
    ndimensional: SpectralFuncType
class ShapeFuncInfo(OpInfo):
    def __init__(
        self,
        name: Any,
        *,
        ref: Any,
        dtypes: Any = ...,
        dtypesIfCUDA: Any = None,
        dtypesIfMPS: Any = None,
        dtypesIfROCM: Any = None,
        dtypesIfXPU: Any = None,
        sample_inputs_func: Any = None,
        **kwargs: Any,
    ) -> None: ...
def sample_inputs_foreach(
    self: Any,
    device: Any,
    dtype: Any,
    N: Any,
    *,
    noncontiguous: Any = False,
    same_size: Any = False,
    low: Any = None,
    high: Any = None,
    zero_size: bool,
    requires_grad: bool,
    intersperse_empty_tensors: bool = False,
) -> list[Any]: ...
def get_foreach_method_names(name: Any) -> tuple[Any, Any, Any, Any]: ...
@dataclass
class ForeachFuncInfo(OpInfo):
    supports_alpha_param: bool = False
    supports_scalar_self_arg: bool = False
    backward_requires_result: bool = False
    def __post_init__(self) -> None: ...
    def sample_zero_size_inputs(
        self,
        device: Any,
        dtype: Any,
        requires_grad: Any = False,
        **kwargs: Any,
    ) -> Any: ...
    op = cast(Callable[..., Any], ...)
    method_variant = cast(Callable[..., Any], ...)
    inplace_variant = cast(Callable[..., Any], ...)
    operator_variant = cast(Callable[..., Any], ...)
    inplace_operator_variant = cast(Callable[..., Any], ...)
    sample_inputs_func = cast(Callable[..., Any], ...)
    reference_inputs_func = cast(Callable[..., Any], ...)
    error_inputs_func = cast(Callable[..., Any], ...)
    error_inputs_sparse_func = cast(Callable[..., Any], ...)
    sample_inputs_sparse_coo_func = cast(Callable[..., Any], ...)
    sample_inputs_sparse_csr_func = cast(Callable[..., Any], ...)
    sample_inputs_sparse_csc_func = cast(Callable[..., Any], ...)
    sample_inputs_sparse_bsr_func = cast(Callable[..., Any], ...)
    sample_inputs_sparse_bsc_func = cast(Callable[..., Any], ...)
    gradcheck_wrapper = cast(Callable[..., Any], ...)
    ref_inplace = cast(Any, ...)
    has_no_in_place = cast(bool, ...)
def gradcheck_wrapper_hermitian_input(op: Any, input: Any, *args: Any, **kwargs: Any) -> Any: ...
def gradcheck_wrapper_ctc_loss(op: Any, input: Any, *args: Any, **kwargs: Any) -> Any: ...
def gradcheck_wrapper_triangular_input(
    op: Any,
    *args: Any,
    upper: Any = False,
    idx: Any = 0,
    **kwargs: Any,
) -> Any: ...
def gradcheck_wrapper_triangular_input_real_positive_diagonal(
    op: Any,
    *args: Any,
    upper: Any = False,
    idx: Any = 0,
    **kwargs: Any,
) -> Any: ...
def gradcheck_wrapper_masked_operation(op: Any, input: Any, *args: Any, **kwargs: Any) -> Any: ...
def gradcheck_wrapper_masked_pointwise_operation(
    op: Any,
    input: Any,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
def clone_sample(sample: Any, **kwargs: Any) -> SampleInput: ...
