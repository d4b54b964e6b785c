# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.library
from torch import Tensor
from torch.utils._pytree import PyTree
from typing import Any
import torch
from torch.testing._internal.opinfo.core import OpInfo
from torch._higher_order_ops.invoke_subgraph import mark_compile_region
from torch._higher_order_ops import InvokeQuant
def sample_inputs_map(
    opinfo: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def inner_f(x: Any, y0: Any, y1: Any) -> list[Any]: ...
def simple_map(xs: Any, y0: Any, y1: Any) -> Any: ...
def nested_map(xs: Any, y0: Any, y1: Any) -> Any: ...
def triple_nested_map(xs: Any, y0: Any, y1: Any) -> Any: ...
def cuda_only_dtypes(*dtypes: Any) -> dict[Any, Any]: ...
FIXME_hop_that_doesnt_have_opinfo_test_allowlist: list[str]
@torch.library.impl('testlib::mutating_custom_op', 'cpu')
def foo_impl_cpu(x: Any, z: Any) -> tuple[Any, Any, Any]: ...
@torch.library.impl('testlib::mutating_custom_op', 'cuda')
def foo_impl_cuda(x: Any, z: Any) -> tuple[Any, Any, Any]: ...
@torch.library.impl('testlib::mutating_custom_op', 'xpu')
def foo_impl_xpu(x: Any, z: Any) -> tuple[Any, Any, Any]: ...
@torch.library.register_fake('testlib::mutating_custom_op')
def foo_impl_abstract(x: Any, z: Any) -> tuple[Any, Any, Any]: ...
def sample_inputs_cond(
    opinfo: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def simple_cond(x: Any) -> Any: ...
def sample_inputs_switch(
    opinfo: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def simple_switch(x: Any) -> Any: ...
def sample_inputs_invoke_subgraph(
    opinfo: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
@mark_compile_region
def fn_for_invoke_subgraph(x: Any) -> Tensor: ...
def simple_invoke_subgraph(x: Any) -> Any: ...
def sample_inputs_auto_functionalize(
    opinfo: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def simple_auto_functionalize(x: Any, z: Any) -> Any: ...
def sample_inputs_flex_attention(
    opinfo: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_flex_attention_backward(
    opinfo: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_flex_attention_backward_explicit_buffers(
    opinfo: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def simple_flex_attention_backward(
    query: Any,
    key: Any,
    value: Any,
    out: Any,
    logsumexp: Any,
    grad_out: Any,
    grad_logsumexp: Any,
    fw_graph: Any,
    joint_graph: Any,
    block_mask: Any,
    scale: Any,
    kernel_options: Any,
    score_mod_other_buffers: Any,
    mask_mod_other_buffers: Any,
) -> Any: ...
def sample_inputs_flex_gemm(
    opinfo: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def simple_flex_gemm(a: Any, b: Any) -> Any: ...
def sample_inputs_while_loop(
    opinfo: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def simple_while_loop(iter_t: Any, x: Any) -> Any: ...
def simple_while_loop_stack_output(iter_t: Any, x: Any) -> Any: ...
def sample_inputs_local_map_hop(
    opinfo: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def simple_local_map_hop(inp1: Any, inp2: Any) -> Any: ...
def sample_inputs_scan(
    opinfo: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def simple_scan(init: Any, xs: Any) -> tuple[PyTree, PyTree]: ...
quant_tracer: InvokeQuant
def simple_invoke_quant(x: Any) -> Any: ...
def simple_invoke_quant_packed(x: Any) -> Any: ...
def sample_inputs_register_hook(
    opinfo: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def simple_register_hook(x: Any) -> Any: ...
def sample_inputs_inline_asm(
    opinfo: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def simple_inline_asm(x: Any) -> Any: ...
hop_db: list[OpInfo]
