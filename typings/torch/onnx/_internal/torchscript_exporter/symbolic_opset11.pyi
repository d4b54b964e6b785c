# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch.onnx._internal.torchscript_exporter.jit_utils
import torch.onnx._internal.torchscript_exporter.symbolic_helper
from collections.abc import Callable
from functools import partial
from typing import Any
_any_value: Any
import torch
from torch import _C
from torch.onnx._internal.torchscript_exporter import jit_utils, symbolic_helper
from collections.abc import Sequence
_onnx_symbolic: partial[Callable[..., Any]]
@_onnx_symbolic('aten::hardtanh')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 'f', 'f')
def hardtanh(g: jit_utils.GraphContext, self: _C.Value, min_val: float, max_val: float) -> Any: ...
@_onnx_symbolic('aten::clamp')
def clamp(g: jit_utils.GraphContext, self: Any, min: Any, max: Any) -> Any: ...
@_onnx_symbolic('aten::clamp_min')
@symbolic_helper.parse_args('v', 'v')
def clamp_min(g: jit_utils.GraphContext, self: Any, min: Any) -> Any: ...
@_onnx_symbolic('aten::clamp_max')
@symbolic_helper.parse_args('v', 'v')
def clamp_max(g: jit_utils.GraphContext, self: Any, max: Any) -> Any: ...
@_onnx_symbolic('aten::relu6')
def relu6(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::select')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 'i', 'v')
def select(g: jit_utils.GraphContext, self: Any, dim: Any, index: Any) -> Any: ...
@_onnx_symbolic('aten::index_put')
def index_put(
    g: jit_utils.GraphContext,
    self: Any,
    indices_list_value: Any,
    values: Any,
    accumulate: Any = False,
) -> Any: ...
@_onnx_symbolic('aten::pixel_shuffle')
@symbolic_helper.parse_args('v', 'i')
def pixel_shuffle(g: jit_utils.GraphContext, self: Any, upscale_factor: Any) -> Any: ...
@_onnx_symbolic('aten::upsample_nearest1d', decorate=[_any_value])
@_onnx_symbolic('aten::upsample_nearest2d', decorate=[_any_value])
@_onnx_symbolic('aten::upsample_nearest3d', decorate=[_any_value])
@_onnx_symbolic('aten::upsample_linear1d', decorate=[_any_value])
@_onnx_symbolic('aten::upsample_bilinear2d', decorate=[_any_value])
@_onnx_symbolic('aten::upsample_trilinear3d', decorate=[_any_value])
@_onnx_symbolic('aten::upsample_bicubic2d', decorate=[_any_value])
def _interpolate(name: str, dim: int, interpolate_mode: str) -> Any: ...
@_onnx_symbolic('aten::__interpolate')
@symbolic_helper.quantized_args(True, False, False, False, False, False, False)
def __interpolate(
    g: jit_utils.GraphContext,
    input: Any,
    size: Any,
    scale_factor: Any,
    mode: Any,
    align_corners: Any,
    recompute_scale_factor: Any,
    antialias: Any,
) -> Any: ...
@_onnx_symbolic('aten::gather')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 'i', 'v', 'v')
def gather(
    g: jit_utils.GraphContext,
    self: Any,
    dim: Any,
    index: Any,
    sparse_grad: Any = False,
) -> Any: ...
@_onnx_symbolic('aten::scatter')
@symbolic_helper.parse_args('v', 'i', 'v', 'v')
def scatter(g: jit_utils.GraphContext, self: Any, dim: Any, index: Any, src: Any) -> Any: ...
@_onnx_symbolic('aten::cumsum')
@symbolic_helper.parse_args('v', 'i', 'none')
def cumsum(g: jit_utils.GraphContext, self: Any, dim: Any, dtype: Any = None) -> Any: ...
@_onnx_symbolic('aten::masked_select')
def masked_select(g: jit_utils.GraphContext, self: Any, mask: Any) -> Any: ...
@_onnx_symbolic('aten::masked_scatter')
def masked_scatter(g: jit_utils.GraphContext, self: Any, mask: Any, source: Any) -> Any: ...
@_onnx_symbolic('aten::len')
def _len(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::__getitem_')
def __getitem_(g: jit_utils.GraphContext, self: Any, i: Any) -> Any: ...
@_onnx_symbolic('aten::_set_item')
def _set_item(g: jit_utils.GraphContext, tensor_list: Any, i: Any, v: Any) -> Any: ...
@_onnx_symbolic('aten::append')
def append(g: jit_utils.GraphContext, self: Any, tensor: Any) -> Any: ...
@_onnx_symbolic('aten::add')
def add(g: jit_utils.GraphContext, self: Any, other: Any, alpha: Any = None) -> Any: ...
@_onnx_symbolic('aten::insert')
def insert(g: jit_utils.GraphContext, self: Any, pos: Any, tensor: Any) -> Any: ...
@_onnx_symbolic('aten::pop')
def pop(g: jit_utils.GraphContext, tensor_list: Any, dim: Any) -> Any: ...
@_onnx_symbolic('aten::Delete')
def Delete(g: jit_utils.GraphContext, tensor_list: Any, dim: Any) -> Any: ...
@_onnx_symbolic('aten::cat')
@symbolic_helper.quantized_args(True)
def cat(g: jit_utils.GraphContext, tensor_list: Any, dim: Any) -> Any: ...
@_onnx_symbolic('aten::stack')
def stack(g: jit_utils.GraphContext, tensor_list: Any, dim: Any) -> Any: ...
@_onnx_symbolic('aten::_unique2')
@symbolic_helper.parse_args('v', 'i', 'i', 'i')
def _unique2(
    g: jit_utils.GraphContext,
    self: Any,
    sorted: Any,
    return_inverse: Any,
    return_counts: Any,
) -> tuple[Any, Any, Any]: ...
@_onnx_symbolic('aten::unique_dim')
@symbolic_helper.parse_args('v', 'i', 'i', 'i', 'i')
def unique_dim(
    g: jit_utils.GraphContext,
    self: Any,
    dim: Any,
    sorted: Any,
    return_inverse: Any,
    return_counts: Any,
) -> tuple[Any, Any, Any]: ...
@_onnx_symbolic('aten::topk')
@symbolic_helper.parse_args('v', 'v', 'i', 'i', 'i', 'none')
def topk(
    g: jit_utils.GraphContext,
    self: Any,
    k: Any,
    dim: Any,
    largest: Any,
    sorted: Any,
    out: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::sort')
@symbolic_helper.parse_args('v', 'i', 'i', 'none')
def sort(
    g: jit_utils.GraphContext,
    self: Any,
    dim: Any,
    descending: Any,
    out: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::argsort')
@symbolic_helper.parse_args('v', 'i', 'i', 'none')
def argsort(
    g: jit_utils.GraphContext,
    self: Any,
    dim: Any,
    descending: Any,
    out: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::round')
@symbolic_helper.parse_args('v', 'i')
def round(g: jit_utils.GraphContext, self: Any, decimals: Any = 0) -> Any: ...
@_onnx_symbolic('aten::remainder')
def remainder(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::split')
@symbolic_helper.parse_args('v', 'v', 'i', 'i')
def split(
    g: jit_utils.GraphContext,
    self: Any,
    split_size_or_sizes: Any,
    dim: Any,
    _outputs: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::split_with_sizes')
@symbolic_helper.parse_args('v', 'v', 'i', 'i')
def split_with_sizes(
    g: jit_utils.GraphContext,
    self: Any,
    split_sizes: Any,
    dim: Any,
    _outputs: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::unbind')
@symbolic_helper.parse_args('v', 'i', 'i')
def unbind(g: jit_utils.GraphContext, self: Any, dim: Any = 0, _outputs: Any = None) -> Any: ...
def _prepare_onnx_paddings(g: jit_utils.GraphContext, input: Any, pad: Any) -> Any: ...
@_onnx_symbolic('aten::constant_pad_nd')
def constant_pad_nd(
    g: jit_utils.GraphContext,
    input: Any,
    padding: Any,
    value: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::reflection_pad1d')
@_onnx_symbolic('aten::reflection_pad2d')
@_onnx_symbolic('aten::reflection_pad3d')
def reflection_pad(g: jit_utils.GraphContext, input: Any, padding: Any) -> Any: ...
@_onnx_symbolic('aten::replication_pad1d')
@_onnx_symbolic('aten::replication_pad2d')
@_onnx_symbolic('aten::replication_pad3d')
def replication_pad(g: jit_utils.GraphContext, input: Any, padding: Any) -> Any: ...
@_onnx_symbolic('aten::pad')
def pad(
    g: jit_utils.GraphContext,
    input: _C.Value,
    pad: _C.Value,
    mode: _C.Value,
    value: _C.Value,
) -> Any: ...
@_onnx_symbolic('aten::linalg_det')
def linalg_det(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::logdet')
def logdet(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::arange')
def arange(g: jit_utils.GraphContext, *args: Any) -> Any: ...
@_onnx_symbolic('aten::_dim_arange')
@symbolic_helper.parse_args('v', 'i')
def _dim_arange(g: jit_utils.GraphContext, like: Any, dim: Any) -> Any: ...
@_onnx_symbolic('aten::size')
@symbolic_helper.quantized_args(True, quantize_output=False)
def size(g: jit_utils.GraphContext, self: Any, dim: Any = None) -> Any: ...
@_onnx_symbolic('aten::squeeze')
def squeeze(g: jit_utils.GraphContext, self: Any, dim: Any = None) -> Any: ...
@_onnx_symbolic('aten::unsqueeze')
def unsqueeze(g: jit_utils.GraphContext, self: Any, dim: Any) -> Any: ...
@_onnx_symbolic('aten::mm')
def mm(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::index')
def index(g: jit_utils.GraphContext, self: Any, index: Any) -> Any: ...
@_onnx_symbolic('aten::index_fill')
def index_fill(g: jit_utils.GraphContext, self: Any, dim: Any, index: Any, value: Any) -> Any: ...
@_onnx_symbolic('aten::index_copy')
def index_copy(g: jit_utils.GraphContext, self: Any, dim: Any, index: Any, source: Any) -> Any: ...
@_onnx_symbolic('aten::bitwise_right_shift')
@_onnx_symbolic('aten::__rshift_')
def __rshift_(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::bitwise_left_shift')
@_onnx_symbolic('aten::__lshift_')
def __lshift_(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
def _get_im2col_indices_along_dim(
    g: jit_utils.GraphContext,
    input_d: Any,
    kernel_size_d: Any,
    dilation_d: Any,
    padding_d: Any,
    stride_d: Any,
) -> Any: ...
def _get_im2col_padded_input(
    g: jit_utils.GraphContext,
    input: Any,
    padding_h: Any,
    padding_w: Any,
) -> Any: ...
def _get_im2col_output_shape(
    g: jit_utils.GraphContext,
    input: Any,
    kernel_h: Any,
    kernel_w: Any,
) -> Any: ...
@_onnx_symbolic('aten::im2col')
@symbolic_helper.parse_args('v', 'is', 'is', 'is', 'is')
def im2col(
    g: jit_utils.GraphContext,
    input: Any,
    kernel_size: Any,
    dilation: Any,
    padding: Any,
    stride: Any,
) -> Any: ...
@_onnx_symbolic('aten::narrow')
def narrow(g: jit_utils.GraphContext, input: Any, dim: Any, start: Any, length: Any) -> Any: ...
@_onnx_symbolic('aten::flatten')
@symbolic_helper.quantized_args(True, False, False)
@symbolic_helper.parse_args('v', 'i', 'i')
def flatten(g: jit_utils.GraphContext, input: Any, start_dim: Any, end_dim: Any) -> Any: ...
@_onnx_symbolic('aten::linalg_vector_norm')
@symbolic_helper.parse_args('v', 'f', 'is', 'b', 'v')
def linalg_vector_norm(
    g: jit_utils.GraphContext,
    self: Any,
    ord: Any,
    dim: Sequence[int] | None,
    keepdim: bool,
    dtype: Any,
) -> Any: ...
@_onnx_symbolic('aten::embedding_bag')
@symbolic_helper.parse_args('v', 'v', 'v', 'i', 'i', 'i', 'v', 'i', 'i')
def embedding_bag(
    g: jit_utils.GraphContext,
    embedding_matrix: Any,
    indices: Any,
    offsets: Any,
    scale_grad_by_freq: Any,
    mode: Any,
    sparse: Any,
    per_sample_weights: Any,
    include_last_offset: Any,
    padding_idx: Any,
) -> Any: ...
@_onnx_symbolic('aten::embedding_renorm')
@symbolic_helper.parse_args('v', 'v', 'f', 'f')
def embedding_renorm(
    g: jit_utils.GraphContext,
    weight: Any,
    indices: Any,
    max_norm: Any,
    norm_type: Any,
) -> Any: ...
@_onnx_symbolic('aten::chunk')
def chunk(g: jit_utils.GraphContext, self: Any, chunks: Any, dim: Any) -> Any: ...
@_onnx_symbolic('aten::normal')
def normal(
    g: jit_utils.GraphContext,
    mean: Any,
    std: Any,
    sizes: Any = None,
    generator: Any = None,
    dtype: Any = None,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::atleast_1d')
def atleast_1d(g: jit_utils.GraphContext, self: torch._C.Value) -> Any: ...
@_onnx_symbolic('aten::atleast_2d')
def atleast_2d(g: jit_utils.GraphContext, self: torch._C.Value) -> Any: ...
@_onnx_symbolic('aten::atleast_3d')
def atleast_3d(g: jit_utils.GraphContext, self: torch._C.Value) -> Any: ...
@_onnx_symbolic('prim::ConstantChunk')
def prim_constant_chunk(
    g: jit_utils.GraphContext,
    self: Any,
    chunks: Any,
    dim: Any,
) -> list[Any]: ...
@_onnx_symbolic('aten::hstack')
def hstack(g: jit_utils.GraphContext, tensor_list: _C.Value) -> Any: ...
@_onnx_symbolic('aten::vstack')
def vstack(g: jit_utils.GraphContext, tensor_list: _C.Value) -> Any: ...
__all__ = [
    'add',
    'append',
    'arange',
    'argsort',
    'atleast_1d',
    'atleast_2d',
    'atleast_3d',
    'cat',
    'chunk',
    'clamp_max',
    'clamp_min',
    'clamp',
    'constant_pad_nd',
    'cumsum',
    'Delete',
    'embedding_bag',
    'embedding_renorm',
    'flatten',
    'gather',
    'hardtanh',
    'hstack',
    'im2col',
    'index_fill',
    'index',
    'index_copy',
    'index_put',
    'insert',
    'linalg_det',
    'linalg_vector_norm',
    'logdet',
    'masked_scatter',
    'masked_select',
    'mm',
    'narrow',
    'normal',
    'pad',
    'pixel_shuffle',
    'pop',
    'prim_constant_chunk',
    'reflection_pad',
    'relu6',
    'remainder',
    'replication_pad',
    'round',
    'scatter',
    'select',
    'size',
    'sort',
    'split_with_sizes',
    'split',
    'squeeze',
    'stack',
    'topk',
    'unbind',
    'unique_dim',
    'unsqueeze',
    'vstack',
]
