# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.experimental import gluon
from triton.tools.triton_to_gluon_translator.common_helpers import *
from triton.tools.triton_to_gluon_translator.nvidia_helpers import *
@gluon.constexpr_function
def tl_dot_mmav5_supported(
    a_ty: Any,
    b_ty: Any,
    num_warps: Any,
    input_precision: Any,
    allow_tf32: Any,
    max_num_imprecise_acc: Any,
) -> Any: ...
@gluon.jit
def tl_dot_blackwell(
    a: Any,
    b: Any,
    acc: Any = None,
    input_precision: Any = None,
    allow_tf32: Any = None,
    max_num_imprecise_acc: Any = None,
    out_dtype: Any = ...,
) -> Any: ...
@gluon.jit
def tl_dot(
    a: Any,
    b: Any,
    acc: Any = None,
    input_precision: Any = None,
    allow_tf32: Any = None,
    max_num_imprecise_acc: Any = None,
    out_dtype: Any = ...,
) -> Any: ...
@gluon.constexpr_function
def tl_dot_scaled_mmav5_supported(a_ty: Any, b_ty: Any, num_warps: Any) -> Any: ...
@gluon.jit
def tl_dot_scaled_blackwell(
    lhs: Any,
    lhs_scale: Any,
    lhs_format: Any,
    rhs: Any,
    rhs_scale: Any,
    rhs_format: Any,
    acc: Any = None,
    fast_math: Any = False,
    lhs_k_pack: Any = True,
    rhs_k_pack: Any = True,
    out_dtype: Any = ...,
) -> Any: ...
@gluon.jit
def tl_dot_decomposed_block_scales(
    lhs: Any,
    lhs_scale: Any,
    lhs_format: Any,
    rhs: Any,
    rhs_scale: Any,
    rhs_format: Any,
    acc: Any = None,
    fast_math: Any = False,
    lhs_k_pack: Any = True,
    rhs_k_pack: Any = True,
    out_dtype: Any = ...,
) -> Any: ...
@gluon.jit
def tl_dot_scaled(
    lhs: Any,
    lhs_scale: Any,
    lhs_format: Any,
    rhs: Any,
    rhs_scale: Any,
    rhs_format: Any,
    acc: Any = None,
    fast_math: Any = False,
    lhs_k_pack: Any = True,
    rhs_k_pack: Any = True,
    out_dtype: Any = ...,
) -> Any: ...
@gluon.jit
def tl_gather_tensor_descriptor(desc: Any, x_offsets: Any, y_offset: Any) -> Any: ...
@gluon.jit
def tl_scatter_tensor_descriptor(desc: Any, value: Any, x_offsets: Any, y_offset: Any) -> None: ...
@gluon.jit
def tl_obj_gather(obj: Any, x_offsets: Any, y_offset: Any) -> Any: ...
@gluon.jit
def tl_obj_scatter(obj: Any, value: Any, x_offsets: Any, y_offset: Any) -> Any: ...
