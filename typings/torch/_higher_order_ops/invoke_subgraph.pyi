# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.fx
from _thread import _local
import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
import torch
from torch._higher_order_ops.utils import FunctionalizeCtxWrapper
from torch._ops import HigherOrderOperator
from torch.fx.graph_module import GraphModule
invoke_subgraph_counter: int
@dataclass
class OutputMetadata:
    num_fw_outs: int | None = None
    indexes_with_symint: set[int] = field(default_factory=set)
    indexes_with_no_grad: set[int] = field(default_factory=set)
@dataclass
class NestedCompileRegionOptions:
    fw_compiler: Callable[..., Any] | None = None
    bw_compiler: Callable[..., Any] | None = None
    partitioner: Callable[..., Any] | str | None = None
    decompositions: dict[str, Any] | None = None
    inductor_config_patches: dict[str, Any] | None = None
    bw_inductor_config_patches: dict[str, Any] | None = None
def _extract_nested_region_config(fn: Any) -> Any: ...
def get_backward_nested_region_config(
    fw_config: NestedCompileRegionOptions | None,
) -> NestedCompileRegionOptions | None: ...
_invoke_subgraph_call_state: _local
def _next_invoke_subgraph_call_id() -> int: ...
def _current_invoke_subgraph_call_id() -> int | None: ...
@contextlib.contextmanager
def _set_invoke_subgraph_call_id(call_id: int) -> Any: ...
def warn_and_trace_duplicate_backward(
    identifier: str | None,
    suffix: int,
    bw_graph: torch.fx.GraphModule,
    num_primals: int,
    tangents: tuple[Any, ...],
) -> None: ...
class InvokeSubgraphHOP(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(
        self,
        subgraph: GraphModule | FunctionalizeCtxWrapper,
        identifier: str | None,
        *operands: Any,
    ) -> Any: ...
    def gen_schema(self, subgraph: Any, identifier: Any, *operands: Any) -> Any: ...
    subgraph_indexes: list[int]
invoke_subgraph: InvokeSubgraphHOP
def invoke_subgraph_infer(
    subgraph: GraphModule | FunctionalizeCtxWrapper,
    *operands: Any,
) -> Any: ...
def invoke_subgraph_placeholder(func: Any, *args: Any, **kwargs: Any) -> Any: ...
def mark_compile_region(
    fn: Any = None,
    options: NestedCompileRegionOptions | None = None,
    max_reuse_entries: int = 8,
    reuse_hash_fn: Any = None,
): ...
def get_invoke_subgraph_cache() -> Any: ...
def trace_joint_graph(fn: Any, fw_inputs: Any, fw_outputs: Any) -> Any: ...
def create_fw_bw_graph(
    subgraph: Any,
    operands: Any,
    grad_outputs: Any = None,
) -> tuple[Any, Any, OutputMetadata]: ...
def get_output_metadata(subgraph: Any, *operands: Any) -> OutputMetadata: ...
def _get_output_metadata_by_execution(subgraph: Any, *operands: Any) -> OutputMetadata: ...
def trace_joint_graph_as_bwd(
    subgraph: Any,
    num_primals: Any,
    joint_operands: Any,
    include_key_set: Any,
    exclude_key_set: Any,
) -> Any: ...
def get_non_differentiable_indices(subgraph: Any) -> list[int]: ...
class InvokeSubgraphAutogradOp(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        subgraph: Any,
        identifier: Any,
        output_metadata: Any,
        *operands: Any,
    ) -> Any: ...
    @staticmethod
    def backward(ctx: Any, *grad_outs: Any) -> Any: ...
@invoke_subgraph.py_autograd_impl
def _(subgraph: Any, identifier: Any, *operands: Any) -> Any: ...
def invoke_subgraph_inductor_compile(
    gm: Any,
    example_inputs: Any,
    inductor_config_patches: Any = None,
    **kwargs: Any,
) -> Any: ...
def get_invoke_subgraph_compile_options(
    fw_inductor_config_patches: Any = None,
    decompositions: Any = None,
    partitioner: Any = 'min_cut_rematerialization_partition',
    *,
    bw_inductor_config_patches: Any = None,
) -> NestedCompileRegionOptions: ...
