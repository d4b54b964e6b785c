# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
import torch.fx
from builtins import function
from torch._ops import OpOverload
import dataclasses
from collections.abc import Callable, Mapping
from typing import Any
import torch
from torch._C import DispatchKey
from torch._higher_order_ops.utils import register_fake
from torch._ops import HigherOrderOperator
from torch._prims_common import ELEMENTWISE_TYPE_PROMOTION_KIND
from torch._prims_common.wrappers import elementwise_type_promotion_wrapper
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
@dataclasses.dataclass(frozen=True)
class FlexGemmOpSpec:
    name: str
    mat1_index: int
    mat2_index: int
    input_ndim: int
    bias_index: int | None = None
FLEX_GEMM_OP_SPECS: dict[OpOverload[..., Any], FlexGemmOpSpec]
FLEX_GEMM_OP_ALIASES: dict[function, OpOverload[..., Any]]
_SUPPORTED_BACKENDS: set[str]
_SUPPORTED_FLEX_GEMM_OP_NAMES: str
_PRESERVE_FLEX_GEMM_GEMM_OP: str
def mark_flex_gemm_body_gemm_node(
    body_graph: torch.fx.GraphModule,
    gemm_op: torch._ops.OpOverload,
) -> None: ...
FLEX_GEMM_BODY_GRAPH_PASSES: tuple[Callable[[torch.fx.GraphModule, torch._ops.OpOverload], None], ...]
@elementwise_type_promotion_wrapper(type_promoting_args=('x',), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def flex_gemm_fast_math_sigmoid(x: torch.Tensor) -> torch.Tensor: ...
@elementwise_type_promotion_wrapper(type_promoting_args=('x',), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def flex_gemm_fast_math_silu(x: torch.Tensor) -> torch.Tensor: ...
def flex_gemm_fast_math_gelu(
    x: torch.Tensor,
    approximate: str = 'none',
    *,
    fallback: Callable[..., Any],
) -> torch.Tensor: ...
FLEX_GEMM_FAST_MATH_DECOMPOSITIONS: dict[torch._ops.OpOverload, Callable[..., Any]]
def flex_gemm_body_decomposition_table(
    kernel_options: dict[str, Any],
    decomposition_table: Mapping[torch._ops.OpOverload, Callable[..., Any]],
) -> dict[torch._ops.OpOverload, Callable[..., Any]] | None: ...
def nvfp4_pack(input: torch.Tensor) -> torch.Tensor: ...
def apply_flex_gemm_body_graph_passes(
    body_graph: torch.fx.GraphModule,
    gemm_op: torch._ops.OpOverload,
) -> None: ...
class FlexGemm(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(
        self,
        gemm_op: torch._ops.OpOverload,
        body_fn: Callable[..., Any],
        gemm_args: tuple[Any, ...],
        gemm_kwargs: dict[str, Any],
        kernel_options: dict[str, Any],
    ) -> Any: ...
flex_gemm_hop: FlexGemm
def flex_gemm(
    gemm_op: Callable[..., Any],
    gemm_args: tuple[Any, ...],
    epilogue_fn: Callable[[Any], Any],
    *,
    gemm_kwargs: dict[str, Any] | None = None,
    kernel_options: dict[str, Any] | None = None,
) -> Any: ...
@flex_gemm_hop.py_impl(DispatchKey.CompositeExplicitAutograd)
def flex_gemm_dense(
    gemm_op: Any,
    body_fn: Any,
    args: Any,
    kwargs: Any,
    kernel_options: Any,
) -> Any: ...
@register_fake(flex_gemm_hop)
def flex_gemm_fake_tensor_mode(
    gemm_op: Any,
    body_fn: Any,
    args: Any,
    kwargs: Any,
    kernel_options: Any,
) -> Any: ...
@flex_gemm_hop.py_functionalize_impl
def flex_gemm_functionalize(
    ctx: Any,
    gemm_op: Any,
    body_fn: Any,
    args: Any,
    kwargs: Any,
    kernel_options: Any,
) -> Any: ...
@flex_gemm_hop.py_impl(ProxyTorchDispatchMode)
def flex_gemm_proxy_torch_dispatch_mode(
    proxy_mode: Any,
    gemm_op: Any,
    body_fn: Any,
    args: Any,
    kwargs: Any,
    kernel_options: Any,
) -> Any: ...
