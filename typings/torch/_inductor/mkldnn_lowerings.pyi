# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.ir
from typing import Any
import torch
from torch._inductor import ir
from torch._inductor.ir import TensorBox
from torch._inductor.virtualized import OpsValue
def create_int8_compensation(
    W_tensor: torch.Tensor,
    packed_weight: ir.TensorBox,
    x_scale: ir.TensorBox,
    x_zp: ir.TensorBox,
    w_scale: ir.TensorBox,
) -> tuple[bool, ir.TensorBox, ir.TensorBox | None]: ...
def codegen_int8_gemm_template_compensation(
    use_int8_fast_compensation_path: bool,
    input: OpsValue,
    _weight_compo: OpsValue,
    _x_scale: OpsValue | None,
    _x_zp: OpsValue | None,
    _w_scale: OpsValue | None,
    _x_w_scale: OpsValue | None,
) -> OpsValue: ...
def grouped_gemm_lowering(
    x: TensorBox,
    w: list[TensorBox],
    b: list[TensorBox],
    attr: Any = None,
    scalars: Any = None,
    algorithm: Any = None,
    layout: Any = None,
) -> list[Any]: ...
def _convert_to_0d_constant(
    tensor_box: ir.TensorBox,
    dtype: torch.dtype,
    name_suffix: str = '_0d',
) -> ir.TensorBox: ...
def register_onednn_fusion_ops() -> None: ...
