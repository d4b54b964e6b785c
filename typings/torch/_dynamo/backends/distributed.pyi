# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._subclasses
import torch._subclasses.fake_tensor
import torch.fx
import torch.fx.interpreter
import torch.nn
from logging import Logger
from torch._subclasses.fake_tensor import FakeTensorMode
from torch._tensor import Tensor
from torch.fx.graph_module import GraphModule
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
import torch
from torch import fx
from torch._dynamo.backends.registry import CompiledFn, CompilerFn
from torch.fx.node import Node
from torch._functorch._aot_autograd.schemas import ViewAndMutationMeta
log: Logger
ddp_graph_log: Logger
def args_str(args: Any) -> str: ...
@dataclass
class Bucket:
    size: int = 0
    params: list[str] = field(default_factory=list)
    nodes: list[fx.Node] = field(default_factory=list)
    param_ids: list[int] = field(default_factory=list)
    opcount_increased_to_capture_external_output: int = 0
    paramsize_before_opcount_increase: int = 0
def bucket_has_external_output(bucket: Bucket) -> bool: ...
def pretty_print_buckets(buckets: list[Bucket], bucket_bytes_cap: int) -> None: ...
def has_higher_order_op(gm: fx.GraphModule) -> bool: ...
def propagate_metadata(orig_gm: fx.GraphModule, split_gm: fx.GraphModule) -> None: ...
def propagate_dynamo_source(orig_gm: fx.GraphModule, split_gm: fx.GraphModule) -> None: ...
class DDPOptimizerContext:
    def __init__(self) -> None: ...
    curr_bucket: int
    metadata_per_bucket: list[ViewAndMutationMeta]
class SubmodCompiler(torch.fx.interpreter.Interpreter):
    def __init__(
        self,
        module: fx.GraphModule,
        compiler: CompilerFn,
        fake_mode: torch._subclasses.fake_tensor.FakeTensorMode,
        **compiler_configs: Any,
    ) -> None: ...
    def compile_submod(
        self,
        input_mod: fx.GraphModule,
        args: list[torch.Tensor],
        kwargs: Any,
    ) -> Any: ...
    def run_node(self, n: Node) -> Any: ...
    compiler: Callable[[GraphModule, list[Tensor]], CompiledFn]
    compiler_configs: dict[str, Any]
    fake_mode: FakeTensorMode
class DDPOptimizer:
    def __init__(
        self,
        bucket_bytes_cap: int,
        backend_compile_fn: CompilerFn,
        first_bucket_cap: int | None = None,
    ) -> None: ...
    def _ignore_parameter(self, parameter: torch.nn.Parameter) -> bool: ...
    def add_param(self, bucket: Bucket, param: torch.nn.Parameter, name: str) -> None: ...
    def add_module_params_to_bucket(
        self,
        mod: torch.nn.Module,
        bucket: Bucket,
        processed_modules: set[torch.nn.Module],
        prefix: str,
    ) -> None: ...
    def add_param_args(self, bucket: Bucket, node: fx.Node) -> None: ...
    def compile_fn(
        self,
        gm: fx.GraphModule,
        example_inputs: list[torch.Tensor],
        **compiler_configs: Any,
    ) -> CompiledFn: ...
    first_bucket_cap: int
    bucket_bytes_cap: int
    backend_compile_fn: Callable[[GraphModule, list[Tensor]], CompiledFn]
    buckets: list[Bucket]
