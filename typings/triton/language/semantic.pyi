# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, List, Optional, Sequence, Tuple, TypeVar, Generic, Type
import numbers
from triton._C.libtriton import ir
from triton.language import core as tl
T = TypeVar('T')
TensorTy = TypeVar('TensorTy')
class IncompatibleTypeErrorImpl(Exception):
    def __init__(self, type_a: Any, type_b: Any) -> None: ...
    type_a: Any
    type_b: Any
    message: Any
class TritonSemantic(Generic[TensorTy]):
    tensor: Type[TensorTy] = ...
    lang = tl
    builder: ir.builder
    def __init__(self, builder: Any) -> None: ...
    def program_id(self, axis: int) -> TensorTy: ...
    def num_programs(self, axis: int) -> TensorTy: ...
    def integer_promote_impl(self, a_ty: tl.dtype, b_ty: tl.dtype) -> tl.dtype: ...
    def computation_type_impl(
        self,
        a_ty: tl.dtype,
        a_is_scalar: bool,
        b_ty: tl.dtype,
        b_is_scalar: bool,
        div_or_mod: bool,
    ) -> tl.dtype: ...
    def to_tensor(self, x: Any, check_type: Any = True) -> Any: ...
    def to_tensor_type(self, x: Any) -> Any: ...
    def check_ptr_type_impl(
        self,
        type_a: tl.dtype,
        type_b: tl.dtype,
        allow_ptr_a: bool,
    ) -> None: ...
    def binary_op_type_checking_impl(
        self,
        lhs: TensorTy | numbers.Number,
        rhs: TensorTy | numbers.Number,
        allow_lhs_ptr: Any = False,
        allow_rhs_ptr: Any = False,
        arithmetic_check: Any = True,
        div_or_mod: Any = False,
    ) -> Tuple[TensorTy, TensorTy]: ...
    def binary_op_sanitize_overflow_impl(
        self,
        lhs: TensorTy,
        rhs: TensorTy,
        binary_op: callable,  # type: ignore[valid-type]
    ) -> None: ...
    def add(
        self,
        input: TensorTy | numbers.Number,
        other: TensorTy | numbers.Number,
        sanitize_overflow: bool,
    ) -> TensorTy: ...
    def sub(
        self,
        input: TensorTy | numbers.Number,
        other: TensorTy | numbers.Number,
        sanitize_overflow: bool,
    ) -> TensorTy: ...
    def mul(
        self,
        input: TensorTy | numbers.Number,
        other: TensorTy | numbers.Number,
        sanitize_overflow: bool,
    ) -> TensorTy: ...
    def truediv(
        self,
        input: TensorTy | numbers.Number,
        other: TensorTy | numbers.Number,
    ) -> TensorTy: ...
    def floordiv(
        self,
        input: TensorTy | numbers.Number,
        other: TensorTy | numbers.Number,
    ) -> TensorTy: ...
    def fdiv(
        self,
        input: TensorTy | numbers.Number,
        other: TensorTy | numbers.Number,
        ieee_rounding: bool,
    ) -> TensorTy: ...
    def mod(
        self,
        input: TensorTy | numbers.Number,
        other: TensorTy | numbers.Number,
    ) -> TensorTy: ...
    def minimum(self, x: TensorTy, y: TensorTy, propagate_nan: tl.PropagateNan) -> Any: ...
    def maximum(self, x: TensorTy, y: TensorTy, propagate_nan: tl.PropagateNan) -> Any: ...
    def clamp(
        self,
        x: TensorTy,
        min: TensorTy,
        max: TensorTy,
        propagate_nan: tl.PropagateNan,
    ) -> Any: ...
    def bitwise_op_type_checking_impl(
        self,
        input: TensorTy,
        other: TensorTy,
    ) -> Tuple[TensorTy, TensorTy]: ...
    def and_(self, input: TensorTy, other: TensorTy) -> TensorTy: ...
    def or_(self, input: TensorTy, other: TensorTy) -> TensorTy: ...
    def xor_(self, input: TensorTy, other: TensorTy) -> TensorTy: ...
    def logical_and(self, input: TensorTy, other: TensorTy) -> TensorTy: ...
    def logical_or(self, input: TensorTy, other: TensorTy) -> TensorTy: ...
    def not_(self, input: TensorTy) -> Any: ...
    def lshr(self, input: TensorTy, other: TensorTy) -> TensorTy: ...
    def ashr(self, input: TensorTy, other: TensorTy) -> TensorTy: ...
    def shl(self, input: TensorTy, other: TensorTy) -> TensorTy: ...
    def plus(self, input: TensorTy) -> TensorTy: ...
    def minus(self, input: TensorTy) -> TensorTy: ...
    def invert(self, input: TensorTy) -> TensorTy: ...
    def _bool_like(self, v: TensorTy) -> tl.block_type: ...
    def greater_than(self, input: TensorTy, other: TensorTy) -> TensorTy: ...
    def greater_equal(self, input: TensorTy, other: TensorTy) -> TensorTy: ...
    def less_than(self, input: TensorTy, other: TensorTy) -> TensorTy: ...
    def less_equal(self, input: TensorTy, other: TensorTy) -> TensorTy: ...
    def equal(self, input: TensorTy, other: TensorTy) -> TensorTy: ...
    def not_equal(self, input: TensorTy, other: TensorTy) -> TensorTy: ...
    def arange(self, start: int, end: int, *, ret_ty: tl.block_type = None) -> TensorTy: ...  # type: ignore[assignment]
    def scalar_constant(self, value: Any, dtype: tl.dtype) -> TensorTy: ...
    def make_scalar(self, value: Any, dtype: tl.dtype) -> TensorTy: ...
    def full(self, shape: List[int], value: Any, dtype: tl.dtype) -> TensorTy: ...
    def splat(self, value: TensorTy, shape: List[int]) -> TensorTy: ...
    def unsplat(self, value: TensorTy) -> TensorTy: ...
    def reshape(self, input: TensorTy, dst_shape: List[int], can_reorder: bool) -> TensorTy: ...
    def expand_dims(self, input: TensorTy, axis: int) -> TensorTy: ...
    def cat(self, lhs: TensorTy, rhs: TensorTy, can_reorder: bool) -> TensorTy: ...
    def join(self, a: TensorTy, b: TensorTy) -> TensorTy: ...
    def split(self, a: TensorTy) -> Tuple[TensorTy, TensorTy]: ...
    def permute(self, input: TensorTy, dims: Tuple[int]) -> TensorTy: ...
    def broadcast_impl_shape(self, input: TensorTy, shape: Tuple[int]) -> TensorTy: ...
    def broadcast_impl_value(self, lhs: TensorTy, rhs: TensorTy) -> TensorTy: ...
    def _str_to_rounding_mode(self, rounding_mode: Optional[str]) -> Any: ...
    def bitcast(self, input: TensorTy, dst_ty: tl.dtype) -> TensorTy: ...
    def cast(
        self,
        input: TensorTy,
        dst_ty: tl.dtype,
        fp_downcast_rounding: Optional[str] = None,
    ) -> TensorTy: ...
    def _str_to_load_cache_modifier(self, cache_modifier: Any) -> Any: ...
    def _str_to_store_cache_modifier(self, cache_modifier: Any) -> Any: ...
    def _str_to_eviction_policy(self, eviction_policy: Any) -> Any: ...
    def _str_to_padding_option(self, padding_option: Any) -> Any: ...
    def _str_to_sem(self, sem_option: Any) -> Any: ...
    def _str_to_scope(self, scope_option: Any) -> Any: ...
    def load(
        self,
        ptr: TensorTy,
        mask: Optional[TensorTy],
        other: Optional[TensorTy],
        boundary_check: Tuple[Any, ...],
        padding_option: str,
        cache_modifier: str,
        eviction_policy: str,
        is_volatile: bool,
    ) -> TensorTy: ...
    def descriptor_load(
        self,
        desc: tl.tensor_descriptor_base,
        offsets: Any,
        cache_modifier: str,
        eviction_policy: str,
    ) -> TensorTy: ...
    def validate_store_like(
        self,
        desc: tl.tensor_descriptor_base,
        value: TensorTy,
        offsets: Any,
    ) -> None: ...
    def descriptor_store(
        self,
        desc: tl.tensor_descriptor_base,
        value: TensorTy,
        offsets: Any,
    ) -> TensorTy: ...
    def descriptor_atomic_add(
        self,
        desc: tl.tensor_descriptor_base,
        value: TensorTy,
        offsets: Any,
    ) -> TensorTy: ...
    def _has_native_tma(self) -> Any: ...
    def _descriptor_atomic_min_max_supported(self, dtype: Any) -> None: ...
    def descriptor_atomic_min(
        self,
        desc: tl.tensor_descriptor_base,
        value: TensorTy,
        offsets: Any,
    ) -> TensorTy: ...
    def descriptor_atomic_max(
        self,
        desc: tl.tensor_descriptor_base,
        value: TensorTy,
        offsets: Any,
    ) -> TensorTy: ...
    def descriptor_atomic_and(
        self,
        desc: tl.tensor_descriptor_base,
        value: TensorTy,
        offsets: Any,
    ) -> TensorTy: ...
    def descriptor_atomic_or(
        self,
        desc: tl.tensor_descriptor_base,
        value: TensorTy,
        offsets: Any,
    ) -> TensorTy: ...
    def descriptor_atomic_xor(
        self,
        desc: tl.tensor_descriptor_base,
        value: TensorTy,
        offsets: Any,
    ) -> TensorTy: ...
    def descriptor_gather(
        self,
        desc: Any,
        x_offsets: Any,
        y_offset: Any,
        cache_modifier: str,
        eviction_policy: str,
    ) -> TensorTy: ...
    def descriptor_scatter(
        self,
        desc: Any,
        value: TensorTy,
        x_offsets: Any,
        y_offset: Any,
    ) -> TensorTy: ...
    def _broadcast_ptr_val_mask(self, ptr: Any, val: Any, mask: Any) -> tuple[Any, Any, Any]: ...
    def store(
        self,
        ptr: TensorTy,
        val: TensorTy,
        mask: Optional[TensorTy],
        boundary_check: Any,
        cache_modifier: str,
        eviction_policy: str,
    ) -> TensorTy: ...
    def atomic_cas(
        self,
        ptr: TensorTy,
        cmp: TensorTy,
        val: TensorTy,
        sem: str,
        scope: str,
    ) -> TensorTy: ...
    def atom_red_typechecking_impl(
        self,
        ptr: TensorTy,
        val: TensorTy,
        mask: TensorTy,
        op: str,
    ) -> Tuple[TensorTy, TensorTy, TensorTy]: ...
    def _signbit(self, x: TensorTy) -> TensorTy: ...
    def atomic_max(
        self,
        ptr: TensorTy,
        val: TensorTy,
        mask: TensorTy,
        sem: str,
        scope: str,
    ) -> TensorTy: ...
    def atomic_min(
        self,
        ptr: TensorTy,
        val: TensorTy,
        mask: TensorTy,
        sem: str,
        scope: str,
    ) -> TensorTy: ...
    def atomic_add(
        self,
        ptr: TensorTy,
        val: TensorTy,
        mask: TensorTy,
        sem: str,
        scope: str,
    ) -> TensorTy: ...
    def atomic_and(
        self,
        ptr: TensorTy,
        val: TensorTy,
        mask: TensorTy,
        sem: str,
        scope: str,
    ) -> TensorTy: ...
    def atomic_or(
        self,
        ptr: TensorTy,
        val: TensorTy,
        mask: TensorTy,
        sem: str,
        scope: str,
    ) -> TensorTy: ...
    def atomic_xor(
        self,
        ptr: TensorTy,
        val: TensorTy,
        mask: TensorTy,
        sem: str,
        scope: str,
    ) -> TensorTy: ...
    def atomic_xchg(
        self,
        ptr: TensorTy,
        val: TensorTy,
        mask: TensorTy,
        sem: str,
        scope: str,
    ) -> TensorTy: ...
    def _str_to_dot_input_precision(self, input_precision: Any) -> Any: ...
    def dot(
        self,
        lhs: TensorTy,
        rhs: TensorTy,
        acc: TensorTy,
        input_precision: Optional[str],
        max_num_imprecise_acc: int,
        out_dtype: tl.dtype | None,
    ) -> TensorTy: ...
    def _str_to_fp_type(self, float_format: str) -> Any: ...
    def _bitcast_to_fp_type(self, val: TensorTy, float_format: str) -> Any: ...
    def deduce_scale_factor(
        self,
        lhs: Any,
        lhs_scale: Any,
        lhs_format: Any,
        lhs_k_pack: Any,
        rhs: Any,
        rhs_scale: Any,
        rhs_format: Any,
        rhs_k_pack: Any,
    ) -> Any: ...
    def verify_scaled_shape(
        self,
        M: Any,
        N: Any,
        K: Any,
        lhs_scale: Any,
        rhs_scale: Any,
        scale_factor: Any,
    ) -> None: ...
    def dot_scaled(
        self,
        lhs: TensorTy,
        lhs_scale: TensorTy,
        lhs_format: str,
        rhs: TensorTy,
        rhs_scale: Optional[TensorTy],
        rhs_format: str,
        acc: TensorTy | None,
        fast_math: bool,
        lhs_k_pack: bool,
        rhs_k_pack: bool,
        out_dtype: tl.dtype,
    ) -> TensorTy: ...
    def where(self, condition: TensorTy, x: TensorTy, y: TensorTy) -> TensorTy: ...
    def wrap_tensor(self, x: Any, scalar_ty: Any, ret_shape: Any) -> Any: ...
    def reduction(
        self,
        inputs: Sequence[TensorTy],
        axis: int,
        region_builder_fn: Any,
    ) -> Tuple[TensorTy, ...]: ...
    def associative_scan(
        self,
        inputs: Sequence[TensorTy],
        axis: int,
        region_builder_fn: Any,
        reverse: bool,
    ) -> Tuple[TensorTy, ...]: ...
    def gather(self, src: TensorTy, index: TensorTy, axis: int) -> TensorTy: ...
    def broadcast_tensors(self, *inputs: Any) -> Any: ...
    def map_elementwise(
        self,
        inputs: Sequence[tl.tensor],
        result_types: Sequence[tl.dtype],
        pack: int,
        region_builder_fn: Any,
    ) -> Tuple[tl.tensor, ...]: ...
    def histogram(self, input: TensorTy, num_bins: int, mask: Optional[TensorTy]) -> TensorTy: ...
    def multiple_of(self, x: TensorTy, values: List[int]) -> TensorTy: ...
    def max_contiguous(self, x: TensorTy, values: List[int]) -> TensorTy: ...
    def max_constancy(self, x: TensorTy, values: List[int]) -> TensorTy: ...
    def debug_barrier(self) -> TensorTy: ...
    def device_print(self, prefix: str, args: List[TensorTy], hex: bool) -> TensorTy: ...
    def device_assert(self, cond: TensorTy, msg: str, mask: Optional[TensorTy]) -> TensorTy: ...
    def assume(self, cond: Any) -> TensorTy: ...
    def _convert_elem_to_ir_value(self, elem: Any, require_i64: Any) -> Any: ...
    def _convert_to_ir_values(self, list_like: Any, require_i64: Any = True) -> list[Any]: ...
    def make_tensor_descriptor(
        self,
        base: TensorTy,
        shape: List[TensorTy],
        strides: List[TensorTy],
        block_shape: List[tl.constexpr],
        padding_option: str = 'zero',
    ) -> tl.tensor_descriptor: ...
