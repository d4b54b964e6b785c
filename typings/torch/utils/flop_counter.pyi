# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing_extensions import Self
from logging import Logger
from torch._ops import _OpNamespace
import torch
from torch.utils.module_tracker import ModuleTracker
from typing import Any, TypeVar
from collections.abc import Callable, Iterator
from typing_extensions import ParamSpec
from torch.utils._python_dispatch import TorchDispatchMode
_T = TypeVar('_T')
_P = ParamSpec('_P')
log: Logger
aten: _OpNamespace
def get_shape(i: Any) -> Any: ...
flop_registry: dict[Any, Any]
def shape_wrapper(f: Any): ...
def register_flop_formula(
    targets: Any,
    get_raw: Any = False,
) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]: ...
@register_flop_formula(aten.mm)
def mm_flop(
    a_shape: Any,
    b_shape: Any,
    *args: Any,
    out_shape: Any = None,
    **kwargs: Any,
) -> int: ...
@register_flop_formula(aten.addmm)
def addmm_flop(self_shape: Any, a_shape: Any, b_shape: Any, *args: Any, **kwargs: Any) -> int: ...
@register_flop_formula(aten.bmm)
def bmm_flop(a_shape: Any, b_shape: Any, *args: Any, **kwargs: Any) -> int: ...
@register_flop_formula(aten.baddbmm)
def baddbmm_flop(self_shape: Any, a_shape: Any, b_shape: Any, *args: Any, **kwargs: Any) -> int: ...
@register_flop_formula(aten._scaled_mm)
def _scaled_mm_flop(
    a_shape: Any,
    b_shape: Any,
    scale_a_shape: Any,
    scale_b_shape: Any,
    bias_shape: Any = None,
    scale_result_shape: Any = None,
    out_dtype: Any = None,
    use_fast_accum: Any = False,
    out_shape: Any = None,
    **kwargs: Any,
) -> int: ...
def conv_flop_count(
    x_shape: list[int],
    w_shape: list[int],
    out_shape: list[int],
    transposed: bool = False,
) -> int: ...
@register_flop_formula([aten.convolution, aten._convolution, aten.cudnn_convolution, aten._slow_conv2d_forward, aten.convolution_overrideable])
def conv_flop(
    x_shape: Any,
    w_shape: Any,
    _bias: Any,
    _stride: Any,
    _padding: Any,
    _dilation: Any,
    transposed: Any,
    *args: Any,
    out_shape: Any = None,
    **kwargs: Any,
) -> int: ...
@register_flop_formula(aten.convolution_backward)
def conv_backward_flop(
    grad_out_shape: Any,
    x_shape: Any,
    w_shape: Any,
    _bias: Any,
    _stride: Any,
    _padding: Any,
    _dilation: Any,
    transposed: Any,
    _output_padding: Any,
    _groups: Any,
    output_mask: Any,
    out_shape: Any,
    **kwargs: Any,
) -> int: ...
def sdpa_flop_count(query_shape: Any, key_shape: Any, value_shape: Any) -> Any: ...
@register_flop_formula([aten._scaled_dot_product_efficient_attention, aten._scaled_dot_product_flash_attention, aten._scaled_dot_product_cudnn_attention])
def sdpa_flop(
    query_shape: Any,
    key_shape: Any,
    value_shape: Any,
    *args: Any,
    out_shape: Any = None,
    **kwargs: Any,
) -> int: ...
def _offsets_to_lengths(offsets: Any, max_len: Any) -> Any: ...
def _unpack_flash_attention_nested_shapes(
    *,
    query: Any,
    key: Any,
    value: Any,
    grad_out: Any = None,
    cum_seq_q: Any,
    cum_seq_k: Any,
    max_q: Any,
    max_k: Any,
) -> Iterator[tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...], tuple[int, ...] | None]]: ...
def _unpack_efficient_attention_nested_shapes(
    *,
    query: Any,
    key: Any,
    value: Any,
    grad_out: Any = None,
    cu_seqlens_q: Any,
    cu_seqlens_k: Any,
    max_seqlen_q: Any,
    max_seqlen_k: Any,
) -> Iterator[tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...], tuple[int, ...] | None]]: ...
@register_flop_formula(aten._flash_attention_forward, get_raw=True)
def _flash_attention_forward_flop(
    query: Any,
    key: Any,
    value: Any,
    cum_seq_q: Any,
    cum_seq_k: Any,
    max_q: Any,
    max_k: Any,
    *args: Any,
    out_shape: Any = None,
    **kwargs: Any,
) -> int: ...
@register_flop_formula(aten._efficient_attention_forward, get_raw=True)
def _efficient_attention_forward_flop(
    query: Any,
    key: Any,
    value: Any,
    bias: Any,
    cu_seqlens_q: Any,
    cu_seqlens_k: Any,
    max_seqlen_q: Any,
    max_seqlen_k: Any,
    *args: Any,
    **kwargs: Any,
) -> int: ...
def sdpa_backward_flop_count(
    grad_out_shape: Any,
    query_shape: Any,
    key_shape: Any,
    value_shape: Any,
) -> Any: ...
@register_flop_formula([aten._scaled_dot_product_efficient_attention_backward, aten._scaled_dot_product_flash_attention_backward, aten._scaled_dot_product_cudnn_attention_backward])
def sdpa_backward_flop(
    grad_out_shape: Any,
    query_shape: Any,
    key_shape: Any,
    value_shape: Any,
    *args: Any,
    out_shape: Any = None,
    **kwargs: Any,
) -> int: ...
@register_flop_formula(aten._flash_attention_backward, get_raw=True)
def _flash_attention_backward_flop(
    grad_out: Any,
    query: Any,
    key: Any,
    value: Any,
    out: Any,
    logsumexp: Any,
    cum_seq_q: Any,
    cum_seq_k: Any,
    max_q: Any,
    max_k: Any,
    *args: Any,
    **kwargs: Any,
) -> int: ...
@register_flop_formula(aten._efficient_attention_backward, get_raw=True)
def _efficient_attention_backward_flop(
    grad_out: Any,
    query: Any,
    key: Any,
    value: Any,
    bias: Any,
    out: Any,
    cu_seqlens_q: Any,
    cu_seqlens_k: Any,
    max_seqlen_q: Any,
    max_seqlen_k: Any,
    *args: Any,
    **kwargs: Any,
) -> int: ...
def _register_flex_attention_flops() -> None: ...
def _varlen_attn_forward_flop(
    query: Any,
    key: Any,
    value: Any,
    cu_seq_q: Any,
    cu_seq_k: Any,
    max_q: Any,
    max_k: Any,
    *args: Any,
    out_val: Any = None,
    **kwargs: Any,
) -> int: ...
def _varlen_attn_out_flop(
    out: Any,
    query: Any,
    key: Any,
    value: Any,
    cu_seq_q: Any,
    cu_seq_k: Any,
    max_q: Any,
    max_k: Any,
    *args: Any,
    out_val: Any = None,
    **kwargs: Any,
) -> int: ...
def _varlen_attn_backward_flop(
    grad_out: Any,
    query: Any,
    key: Any,
    value: Any,
    out: Any,
    lse: Any,
    cu_seq_q: Any,
    cu_seq_k: Any,
    max_q: Any,
    max_k: Any,
    *args: Any,
    out_val: Any = None,
    **kwargs: Any,
) -> int: ...
def normalize_tuple(x: Any) -> Any: ...
suffixes: list[str]
def get_suffix_str(number: Any) -> Any: ...
def convert_num_with_suffix(number: Any, suffix: Any) -> Any: ...
def convert_to_percent_str(num: Any, denom: Any) -> str: ...
def _pytreeify_preserve_structure(f: Any): ...
class FlopCounterMode:
    def __init__(
        self,
        mods: torch.nn.Module | list[torch.nn.Module] | None = None,
        depth: int = 2,
        display: bool = True,
        custom_mapping: dict[Any, Any] | None = None,
    ) -> None: ...
    def get_total_flops(self) -> int: ...
    def get_flop_counts(self) -> dict[str, dict[Any, int]]: ...
    def get_table(self, depth: Any = None) -> Any: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *args: Any) -> Any: ...
    def _count_flops(self, func_packet: Any, out: Any, args: Any, kwargs: Any) -> Any: ...
    flop_counts: dict[str, dict[Any, int]]
    depth: int
    display: bool
    mode: _FlopCounterMode | None
    flop_registry: dict[Any, Any]
    mod_tracker: ModuleTracker
class _FlopCounterMode(TorchDispatchMode):
    supports_higher_order_operators: bool = ...
    def __init__(self, counter: FlopCounterMode) -> None: ...
    def _execute_with_isolated_flop_counting(
        self,
        branch_fn: Any,
        operands: Any,
    ) -> tuple[Any, Any]: ...
    def _handle_higher_order_ops(self, func: Any, types: Any, args: Any, kwargs: Any) -> Any: ...
    def __torch_dispatch__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    counter: FlopCounterMode
__all__ = ['FlopCounterMode', 'register_flop_formula']
