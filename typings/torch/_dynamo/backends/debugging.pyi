# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._guards
import torch._ops
import torch.fx
import torch.jit
import torch.overrides
from logging import Logger
from torch._dynamo.backends.common import AotAutograd
from torch._tensor import Tensor
from torch.fx.graph_module import GraphModule
import dataclasses
from collections.abc import Callable, Iterable
from typing import Any
import torch
from torch import _guards
from torch._dynamo.output_graph import GraphCompileReason
from torch._inductor.output_code import OutputCode
from torch._dynamo.backends.registry import (
    CompiledFn,
    CompilerFn,
    register_debug_backend as register_backend,
)
from torch.fx.node import Target
log: Logger
@register_backend
def eager(
    gm: torch.fx.GraphModule,
    fake_tensor_inputs: list[torch.Tensor],
    **kwargs: Any,
) -> Callable[..., Any]: ...
def make_eager_backend_with_torch_function_mode(
    mode: torch.overrides.TorchFunctionMode,
) -> Callable[..., Any]: ...
def make_eager_backend_with_torch_function_modes(
    modes: Iterable[torch.overrides.TorchFunctionMode],
) -> Callable[..., Any]: ...
@register_backend
def eager_noexcept(
    gm: torch.fx.GraphModule,
    fake_tensor_inputs: list[torch.Tensor],
    **kwargs: Any,
) -> Callable[..., Any]: ...
@register_backend
def pre_dispatch_eager(
    gm: torch.fx.GraphModule,
    fake_tensor_inputs: list[torch.Tensor],
    **kwargs: Any,
) -> torch.fx.GraphModule: ...
@register_backend
def eager_debug(
    gm: torch.fx.GraphModule,
    fake_tensor_inputs: list[torch.Tensor],
    **kwargs: Any,
) -> Callable[..., Any]: ...
@register_backend(name='ts')
def torchscript(
    gm: torch.fx.GraphModule,
    fake_tensor_inputs: list[torch.Tensor],
) -> torch.jit.ScriptModule: ...
def invoke_subgraph_inner_compiler(
    subgraph: torch.fx.GraphModule,
    example_inputs: list[torch.Tensor],
) -> Callable[..., Any]: ...
@register_backend
def invoke_subgraph(
    gm: torch.fx.GraphModule,
    fake_tensor_inputs: list[torch.Tensor],
    **kwargs: Any,
) -> Callable[..., Any]: ...
@dataclasses.dataclass
class AOTEagerOutputCode(OutputCode):
    gm: torch.fx.GraphModule | None = None
    _serialized_gm: bytes | None = dataclasses.field(default=None, init=False)
    def __call__(self, inputs: Any) -> Any: ...
    def prepare_for_serialization(self) -> None: ...
    def post_compile(self, *args: Any, **kwargs: Any) -> None: ...
    def set_triton_bundle(self, triton_bundle: Any) -> None: ...
def boxed_nop(
    fx_g: torch.fx.GraphModule,
    example_inputs: list[torch.Tensor],
) -> Callable[..., Any]: ...
def boxed_nop_with_mode(
    fx_g: torch.fx.GraphModule,
    example_inputs: list[torch.Tensor],
    *,
    mode: torch.overrides.TorchFunctionMode,
) -> Callable[..., Any]: ...
def fake_crossref_boxed_nop(
    fx_g: torch.fx.GraphModule,
    example_inputs: list[torch.Tensor],
    ignore_op_fn: Callable[[torch._ops.OpOverload], bool] | None = None,
) -> Callable[..., Any]: ...
def ignore_builtins(op: torch._ops.OpOverload) -> bool: ...
def get_nop_func() -> Callable[[torch.fx.GraphModule, list[torch.Tensor]], Callable[..., Any]]: ...
def aot_eager(
    gm: torch.fx.GraphModule,
    fake_tensor_inputs: list[torch.Tensor],
    fw_compiler: Callable[..., Any] | None = None,
    bw_compiler: Callable[..., Any] | None = None,
    **kwargs: Any,
) -> Callable[..., Any]: ...
aot_eager_default_partitioner: AotAutograd
def aot_eager_decomp_partition(
    gm: torch.fx.GraphModule,
    fake_tensor_inputs: list[torch.Tensor],
    **kwargs: Any,
) -> Callable[..., Any]: ...
def aot_eager_decomp_partition_with_mode(
    gm: torch.fx.GraphModule,
    fake_tensor_inputs: list[torch.Tensor],
    mode: Any,
    **kwarg: Any,
) -> Callable[..., Any]: ...
def aot_eager_decomp_partition_crossref(
    gm: torch.fx.GraphModule,
    fake_tensor_inputs: list[torch.Tensor],
    **kwargs: Any,
) -> Callable[..., Any]: ...
aot_ts: AotAutograd
class ReluCompileError(Exception): ...
class TestingOnlyCompileError(Exception): ...
@register_backend
def relu_compile_error_TESTING_ONLY(
    gm: torch.fx.GraphModule,
    example_inputs: list[torch.Tensor],
) -> torch.fx.GraphModule: ...
@register_backend
def relu_runtime_error_TESTING_ONLY(
    gm: torch.fx.GraphModule,
    example_inputs: list[torch.Tensor],
) -> torch.fx.GraphModule: ...
@register_backend
def relu_accuracy_error_TESTING_ONLY(
    gm: torch.fx.GraphModule,
    example_inputs: list[torch.Tensor],
) -> torch.fx.GraphModule: ...
@register_backend
def non_leaf_compile_error_TESTING_ONLY(
    gm: torch.fx.GraphModule,
    example_inputs: list[torch.Tensor],
) -> torch.fx.GraphModule: ...
@dataclasses.dataclass
class ExplainOutput:
    graphs: list[torch.fx.GraphModule]
    graph_count: int
    graph_break_count: int
    break_reasons: list[GraphCompileReason]
    op_count: int
    ops_per_graph: list[list[Target]] | None = None
    out_guards: list[_guards.Guard] | None = None
    compile_times: str | None = None
    def __str__(self) -> str: ...
def _explain_graph_detail(
    gm: torch.fx.GraphModule,
    graphs: list[torch.fx.GraphModule],
    op_count: int,
    ops_per_graph: list[list[Target]],
    break_reasons: list[GraphCompileReason],
) -> tuple[torch.fx.GraphModule, list[torch.fx.GraphModule], int, list[list[Target]], list[GraphCompileReason]]: ...
class ExplainWithBackend:
    def __init__(self, backend: CompilerFn | str) -> None: ...
    def __call__(
        self,
        gm: torch.fx.GraphModule,
        example_inputs: list[torch.Tensor],
    ) -> CompiledFn: ...
    def output(self) -> ExplainOutput: ...
    backend: Callable[[GraphModule, list[Tensor]], CompiledFn]
    graphs: list[GraphModule]
    op_count: int
    break_reasons: list[GraphCompileReason]
