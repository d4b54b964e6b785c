# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
from collections.abc import Callable
from typing import Any, Optional, Union
number = Union[int, float]
import torch
def broadcast(a: list[int], b: list[int]) -> Any: ...
def broadcast_three(a: list[int], b: list[int], c: list[int]) -> Any: ...
def broadcast_one_three(a: list[int], b: Any, c: list[int]) -> Any: ...
def adaptive_avg_pool2d(self: list[int], out: list[int]) -> Any: ...
def _copy(self: list[int]) -> Any: ...
def unary(self: list[int]) -> Any: ...
def broadcast_inplace(a: list[int], b: list[int]) -> Any: ...
def expand(self: list[int], sizes: list[int]) -> Any: ...
def expand_one_unused(self: list[int], sizes: list[int], inp0: Any) -> Any: ...
def infer_size_impl(shape: list[int], numel: int) -> list[int]: ...
def numel(sizes: list[int]) -> Any: ...
def view(self: list[int], sizes: list[int]) -> list[int]: ...
def view_one_unused(self: list[int], sizes: list[int], *, implicit: bool = False) -> list[int]: ...
def sum_mean_dim(
    self: list[int],
    opt_dims: Optional[list[int]],
    keep_dim: bool,
    dt: Any,
) -> Any: ...
def max_dim(self: list[int], dim: int, keep_dim: bool) -> tuple[Any, Any]: ...
def div_rtn(x: int, y: int) -> Any: ...
def pooling_output_shape_pad_lr(
    inputSize: int,
    kernelSize: int,
    pad_l: int,
    pad_r: int,
    stride: int,
    dilation: int,
    ceil_mode: bool,
) -> Any: ...
def pooling_output_shape(
    inputSize: int,
    kernelSize: int,
    pad_l: int,
    stride: int,
    dilation: int,
    ceil_mode: bool,
) -> Any: ...
def pool2d_shape_check(
    input: list[int],
    kH: int,
    kW: int,
    dH: int,
    dW: int,
    padH: int,
    padW: int,
    dilationH: int,
    dilationW: int,
    nInputPlane: int,
    inputHeight: int,
    inputWidth: int,
    outputHeight: int,
    outputWidth: int,
) -> None: ...
def max_pool2d(
    input: list[int],
    kernel_size: list[int],
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    ceil_mode: bool,
) -> list[Any]: ...
def max_pool2d_with_indices(
    input: list[int],
    kernel_size: list[int],
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    ceil_mode: bool,
) -> tuple[list[Any], list[Any]]: ...
def upsample_nearest2d(
    input: list[int],
    output_size: Optional[list[int]],
    scale_factors: Optional[list[float]],
) -> Any: ...
def mm(self: list[int], mat2: list[int]) -> list[Any]: ...
def dot(self: list[int], tensor: list[int]) -> Any: ...
def mv(self: list[int], vec: list[int]) -> list[Any]: ...
def unsqueeze(li: list[int], dim: int) -> Any: ...
def squeeze_nodim(li: list[int]) -> Any: ...
def squeeze(li: list[int], dim: int) -> Any: ...
def squeeze_dims(li: list[int], dims: list[int]) -> Any: ...
def index_select(self: list[int], dim: int, index: list[int]) -> Any: ...
def embedding(
    weight: list[int],
    indices: list[int],
    padding_idx: int = -1,
    scale_grad_by_freq: bool = False,
    sparse: bool = False,
) -> Any: ...
def max_int() -> int: ...
def slice(
    self: list[int],
    dim: int,
    start: Optional[int],
    end: Optional[int],
    step: int,
) -> Any: ...
def check_cat_no_zero_dim(tensors: list[list[int]]) -> None: ...
def legacy_cat_wrap_dim(dim: int, tensor_sizes: list[list[int]]) -> Any: ...
def should_skip(tensor: list[int]) -> Any: ...
def check_cat_shape_except_dim(
    first: list[int],
    second: list[int],
    dimension: int,
    index: int,
) -> None: ...
def cat(tensors: list[list[int]], dim: int) -> Any: ...
def stack(tensors: list[list[int]], dim: int) -> Any: ...
def select(self: list[int], dim: int, index: int) -> Any: ...
def matmul(tensor1: list[int], tensor2: list[int]) -> Any: ...
def t(self: list[int]) -> Any: ...
def transpose(self: list[int], dim0: int, dim1: int) -> Any: ...
def linear(input: list[int], weight: list[int], bias: Optional[list[int]]) -> Any: ...
def addmm(self: list[int], mat1: list[int], mat2: list[int], beta: Any, alpha: Any) -> Any: ...
def check_non_negative(array: list[int]) -> bool: ...
def check_shape_forward(
    input: list[int],
    weight_sizes: list[int],
    bias: Optional[list[int]],
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    groups: int,
) -> None: ...
def conv_output_size(
    input_size: list[int],
    weight_size: list[int],
    bias: Optional[list[int]],
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    groups: int,
) -> Any: ...
def conv1d(
    input: list[int],
    weight: list[int],
    bias: Optional[list[int]],
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    groups: int,
) -> Any: ...
def conv2d(
    input: list[int],
    weight: list[int],
    bias: Optional[list[int]],
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    groups: int,
) -> Any: ...
def conv_backwards(
    grad_output: list[int],
    input: list[int],
    weight: list[int],
    biases: Optional[list[int]],
) -> tuple[Any, Any, list[Any]]: ...
def conv_transpose2d_input(
    input: list[int],
    weight: list[int],
    bias: Optional[list[int]] = None,
    stride: Optional[list[int]] = None,
    padding: Optional[list[int]] = None,
    output_padding: Optional[list[int]] = None,
    groups: int = 1,
    dilation: Optional[list[int]] = None,
) -> list[int]: ...
def conv_forwards(
    input: list[int],
    weight: list[int],
    bias: Optional[list[int]],
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    transposed: bool,
    output_padding: list[int],
    groups: int,
) -> list[int]: ...
def _conv_forwards(
    input: list[int],
    weight: list[int],
    bias: Optional[list[int]],
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    transposed: bool,
    output_padding: list[int],
    groups: int,
    benchmark: bool,
    deterministic: bool,
    cudnn_enabled: bool,
    allow_tf32: bool,
) -> list[int]: ...
def batch_norm(
    input: list[int],
    weight: Optional[list[int]],
    bias: Optional[list[int]],
    running_mean: Optional[list[int]],
    running_var: Optional[list[int]],
    training: bool,
    momentum: float,
    eps: float,
    cudnn_enabled: bool,
) -> Any: ...
def conv3d(
    input: list[int],
    weight: list[int],
    bias: Optional[list[int]],
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    groups: int,
) -> Any: ...
def maybe_wrap_dim(dim: int, dim_post_expr: int, wrap_scalar: bool = True) -> Any: ...
def zero_dim_tensor(input: Any) -> Any: ...
def multiply_integers(li: list[int]) -> Any: ...
def arange_end(end: number, inp0: Any, inp1: Any, inp2: Any, inp3: Any) -> list[Any]: ...
def arange_start(
    start: number,
    end: number,
    inp0: Any,
    inp1: Any,
    inp2: Any,
    inp3: Any,
) -> list[Any]: ...
def arange_start_step(
    start: number,
    end: number,
    step: number,
    inp0: Any,
    inp1: Any,
    inp2: Any,
    inp3: Any,
) -> list[Any]: ...
def permute(input: list[int], dims: list[int]) -> Any: ...
def movedim(self: list[int], source: list[int], destination: list[int]) -> list[int]: ...
def flatten(input: list[int], start_dim: int, end_dim: int) -> Any: ...
def nonzero_lower_bound(input: list[int]) -> list[Any]: ...
def nonzero_upper_bound(input: list[int]) -> list[Any]: ...
def _reduce_along_dim(self: list[int], dim: int, keepdim: bool) -> Any: ...
def argmax(self: list[int], dim: Optional[int] = None, keepdim: bool = False) -> list[int]: ...
def bmm(self: list[int], mat2: list[int]) -> list[int]: ...
def _shape_as_tensor(self: list[int]) -> list[int]: ...
def topk(self: list[int], k: int, dim: int = -1) -> tuple[list[int], list[int]]: ...
def nll_loss_forward(
    self: list[int],
    target: list[int],
    weight: Optional[list[int]],
    reduction: int,
) -> tuple[list[int], list[int]]: ...
def native_layer_norm(
    input: list[int],
    normalized_shape: list[int],
) -> tuple[list[int], list[int], list[int]]: ...
def native_batch_norm(
    input: list[int],
    weight: Optional[list[int]],
    bias: Optional[list[int]],
    running_mean: Optional[list[int]],
    running_var: Optional[list[int]],
    training: bool,
) -> tuple[list[int], list[int], list[int]]: ...
def _batch_norm_with_update(
    input: list[int],
    weight: Optional[list[int]],
    bias: Optional[list[int]],
    running_mean: Optional[list[int]],
    running_var: Optional[list[int]],
) -> tuple[list[int], list[int], list[int], list[int]]: ...
def cross_entropy_loss(
    self: list[int],
    target: list[int],
    weight: Optional[list[int]] = None,
    reduction: int = 1,
    ignore_index: int = -100,
    label_smoothing: float = 0.0,
) -> list[int]: ...
ScriptFn = torch._C.ScriptFunction
shape_compute_graph_mapping: dict[str, ScriptFn]
bounded_compute_graph_mapping: dict[str, tuple[ScriptFn, ScriptFn]]
script_func_map: dict[Callable[..., Any], ScriptFn]
def process_func(func: Callable[..., Any]) -> Any: ...
def add_shape_compute_mapping(operator_schema: str, func: Callable[..., Any]) -> None: ...
def add_bounded_compute_mapping(
    operator_schema: str,
    lower_bound_func: Callable[..., Any],
    upper_bound_func: Callable[..., Any],
) -> None: ...
