# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.ir
import torch.fx
from _operator import _SupportsDunderGE, _SupportsDunderGT, _SupportsDunderLE, _SupportsDunderLT
from collections.abc import Callable
from torch._C import dtype
from torch._ops import _OpNamespace
from collections import namedtuple
from collections.abc import Sequence
from typing import Any
import torch
from torch.utils._ordered_set import OrderedSet
from torch._inductor import ir
METAL_DTYPE_MAP: dict[dtype, str]
CAPTURE_DTYPE_MAP: dict[dtype, str]
RCP_LN2: str
_CapturedBuf = namedtuple('_CapturedBuf', ['name', 'sizes', 'strides', 'dtype'])
_CapturedScalar = namedtuple('_CapturedScalar', ['name'])
_INT_PRESERVING_OPS: dict[Callable[[Any, Any], Any], str]
_CMP_OPS: dict[Callable[[_SupportsDunderLE | _SupportsDunderGE | _SupportsDunderGT | _SupportsDunderLT, _SupportsDunderLE | _SupportsDunderGE | _SupportsDunderGT | _SupportsDunderLT], Any], str]
_INT_INDEX_VARS: OrderedSet[str]
aten: _OpNamespace
prims: _OpNamespace
_OP_TABLE: dict[Any, tuple[str, str]]
def _fx_graph_to_metal(
    graph_module: torch.fx.GraphModule,
    fixed_inputs: dict[str, str],
    captured: dict[str, Any],
    output_var: str,
    var_prefix: str,
    int_ctype: str = 'int',
) -> str: ...
def _compile_subgraph_to_metal(
    graph_module: torch.fx.GraphModule,
    placeholder_metal_names: list[str],
    captured_meta: list[Any],
    output_var: str,
    var_prefix: str,
    int_ctype: str = 'int',
) -> str: ...
def _generate_mma_shader(
    metal_dtype: Any,
    d_qk: Any,
    d_v: Any,
    kv_dim: Any,
    block_m: Any,
    block_n: Any,
    full_kv_params: Any,
    captured_params: Any,
    scalar_params_str: Any,
    unpack_code: Any,
    score_code: Any,
    mask_code: Any,
    has_full_blocks: Any,
    scale: Any,
    lse_param: Any = '',
    lse_write_code: Any = '',
    max_param: Any = '',
    max_write_code: Any = '',
) -> Any: ...
def _generate_metal_shader(
    dtype: torch.dtype,
    d_qk: int,
    d_v: int,
    score_mod_graph: torch.fx.GraphModule,
    mask_mod_graph: torch.fx.GraphModule,
    has_full_blocks: bool,
    block_m: int,
    scale: float,
    score_captured: Sequence[tuple[Any, ...]] = (),
    mask_captured: Sequence[tuple[Any, ...]] = (),
    write_lse: bool = False,
    write_max: bool = False,
    captures_fit_int32: bool = True,
) -> str: ...
class MetalFlexAttentionNode(ir.ExternKernelAlloc):
    def __init__(
        self,
        layout: ir.Layout,
        inputs: list[ir.IRNode],
        shader_source: str,
        scalar_args: list[Any],
        grid: tuple[Any, ...],
        block_m: int,
        num_mutated_outputs: int = 0,
    ) -> None: ...
    def codegen(self, wrapper: Any) -> None: ...
    shader_source: str
    scalar_args: list[Any]
    grid: tuple[Any, ...]
    block_m: int
