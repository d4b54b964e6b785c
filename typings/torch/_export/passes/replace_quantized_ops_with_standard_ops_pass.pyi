# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch.fx
import torch.nn
from typing import Any
from logging import Logger
import torch
import torch.export._trace
log: Logger
_INPUT_Q_DTYPE: torch.dtype | torch.fx.Node | None
_SCALE: float | torch.fx.Node | None
_ZERO_POINT: float | torch.fx.Node | None
def int_to_valid_dtype(val: int) -> torch.dtype: ...
def fx_enum_to_dtype(gm: torch.fx.GraphModule, val: int) -> torch.fx.Node: ...
def insert_quantized_node(
    gm: torch.fx.GraphModule,
    val_node: torch.fx.Node,
    scale_node: float | torch.fx.Node,
    zero_point_node: float | torch.fx.Node,
    qmin_node: float | int | torch.fx.Node,
    qmax_node: float | int | torch.fx.Node,
    dtype_node: torch.dtype | torch.fx.Node,
    qscheme: torch.qscheme | None,
) -> torch.fx.Node: ...
def get_dequantized(
    val: torch.Tensor,
    scale: float | torch.Tensor,
    zero_point: float | torch.Tensor,
    qmin: float | int,
    qmax: float | int,
    dtype: torch.dtype,
    axis: int | None,
    qscheme: torch.qscheme | None,
) -> torch.Tensor: ...
def insert_dequantized_node(
    gm: torch.fx.GraphModule,
    val_node: torch.fx.Node,
    scale_node: float | torch.fx.Node,
    zero_point_node: float | torch.fx.Node,
    qmin_node: float | int | torch.fx.Node,
    qmax_node: float | int | torch.fx.Node,
    dtype_node: torch.dtype | torch.fx.Node,
    axis_node: int | torch.fx.Node | None,
    qscheme: torch.qscheme | None,
) -> torch.fx.Node: ...
def get_qmin_qmax(dtype: torch.dtype) -> tuple[int | float, int | float]: ...
def insert_qmin_qmax_node(
    gm: torch.fx.GraphModule,
    dtype_node: torch.dtype | torch.fx.Node,
) -> tuple[torch.fx.Node, torch.fx.Node]: ...
def get_script_object(gm: torch.nn.Module, node: torch.fx.Node) -> torch._C.ScriptObject: ...
def insert_weight_and_bias_get_attr_node_from_get_attr_to_scriptobject(
    gm: torch.fx.GraphModule,
    param_node: torch.fx.Node,
) -> tuple[torch.fx.Node, torch.fx.Node | None]: ...
def insert_weight_and_bias_get_attr_node_from_get_attr_to_qtensor(
    gm: torch.fx.GraphModule,
    get_attr_to_weight_node: torch.fx.Node,
    get_attr_to_bias_node: torch.fx.Node | None,
) -> tuple[torch.fx.Node, torch.fx.Node | None]: ...
def insert_weight_and_bias_get_attr_node(
    gm: torch.fx.GraphModule,
    w_qtensor: torch.Tensor,
    b_qtensor: torch.Tensor | None,
    w_attr_name: str,
    b_attr_name: str,
) -> tuple[torch.fx.Node, torch.fx.Node | None]: ...
def get_tensor_from_qtensor(qtensor: torch.Tensor, dequant: bool = True) -> torch.Tensor: ...
def insert_fused_activation_node(
    gm: torch.fx.GraphModule,
    opname: str,
    fx_node: torch.fx.Node,
) -> torch.fx.Node: ...
def _conv1d_op_with_squeeze(
    inp: torch.Tensor,
    weight: torch.Tensor,
    bias: torch.Tensor | None,
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    groups: int,
) -> torch.Tensor: ...
def _transform_conv_with_packedparam(
    gm: torch.fx.GraphModule,
    node: torch.fx.Node,
) -> tuple[Any, Any, Any]: ...
def _transform_linear_with_packedparam(
    gm: torch.fx.GraphModule,
    node: torch.fx.Node,
) -> tuple[Any, Any, Any]: ...
def _transform_op_where_last_two_arguments_are_scale_and_zero_point(
    gm: torch.fx.GraphModule,
    node: torch.fx.Node,
) -> tuple[Any, Any, Any]: ...
def _transform_scalar_arithmetic(
    gm: torch.fx.GraphModule,
    node: torch.fx.Node,
) -> tuple[Any, Any, Any]: ...
def _transform_prepacked_op(gm: torch.fx.GraphModule, node: torch.fx.Node) -> Any: ...
def _transform_batch_norm(
    gm: torch.fx.GraphModule,
    node: torch.fx.Node,
) -> tuple[Any, Any, Any]: ...
def fx_transform_quantized_op_to_standard_op(
    gm: torch.fx.GraphModule,
    node: torch.fx.Node,
) -> torch.fx.Node: ...
def replace_quantized_ops_with_standard_ops(gm: torch.fx.GraphModule) -> None: ...
