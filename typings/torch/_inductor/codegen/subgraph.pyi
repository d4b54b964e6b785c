# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.ir
import torch.fx
from itertools import count
from logging import Logger
from torch._tensor import Tensor
from collections.abc import Callable
from typing import Any
import torch
from torch._inductor import ir
from torch._inductor.autotune_process import (
    SubgraphCPUBenchmarkRequest,
    SubgraphGPUBenchmarkRequest,
)
from torch._inductor.codegen.common import KernelTemplate
from torch._inductor.ir import Buffer, Layout
log: Logger
def inline_subgraph_to_ir_nodes(gm: torch.fx.GraphModule, inputs: list[Any], name: str) -> Any: ...
class SubgraphChoiceCaller(ir.ChoiceCaller):
    def __init__(
        self,
        name: str,
        input_nodes: list[Buffer],
        layout: Layout,
        description: str,
        make_fx_graph: Callable[..., Any],
        input_gen_fns: dict[int, Callable[[Any], torch.Tensor]] | None = None,
    ) -> None: ...
    def _compute_sym_input_values(self) -> list[int]: ...
    def cache_decomposition(
        self,
        decomposition: Callable[..., Any],
        kwargs: dict[str, Any],
    ) -> None: ...
    def __str__(self) -> str: ...
    def _compile_for_benchmarking(self) -> Any: ...
    def _create_benchmark_request(
        self,
    ) -> SubgraphGPUBenchmarkRequest | SubgraphCPUBenchmarkRequest: ...
    @property
    def bmreq(self) -> SubgraphGPUBenchmarkRequest | SubgraphCPUBenchmarkRequest: ...
    def _ensure_compiled(self) -> None: ...
    def benchmark(self, *args: list[Any], out: torch.Tensor) -> float: ...
    def benchmark_collective(self, *args: list[Any], out: torch.Tensor) -> None: ...
    def hash_key(self) -> str: ...
    def output_node(self) -> ir.TensorBox: ...
    def info_dict(self) -> dict[str, Any]: ...
    def autoheuristic_id(self) -> str: ...
    benchmark_inputs: list[Tensor]
    example_inputs: list[Tensor]
    sym_inputs: list[Any]
    sym_input_values: list[int]
    decomposition: Callable[..., Any] | None
    decomposition_kwargs: dict[str, Any]
    config_patches: dict[str, Any]
    _compiled_module: Any
    _bmreq: SubgraphGPUBenchmarkRequest | SubgraphCPUBenchmarkRequest | None
class SubgraphTemplate(KernelTemplate):
    index_counter: count[int] = ...
    def __init__(self, name: str) -> None: ...
    def generate(  # type: ignore[override]
        self,
        name: str,
        input_nodes: list[Buffer],
        layout: Layout,
        make_fx_graph: Callable[..., Any],
        description: str = '',
        input_gen_fns: dict[int, Callable[[Any], torch.Tensor]] | None = None,
        **kwargs: Any,
    ) -> SubgraphChoiceCaller: ...
    def generate_custom_op_choices(
        self,
        name: str,
        decompositions: list[Callable[..., Any]],
        input_nodes: list[Buffer],
        non_tensor_args: list[dict[str, Any]],
        default_impl: Callable[..., Any] | None = None,
        input_gen_fns: dict[int, Callable[[Any], torch.Tensor]] | None = None,
        config_patches_list: list[dict[str, Any]] | None = None,
    ) -> list[SubgraphChoiceCaller]: ...
    def _generate_variant_name(self, decomp: Callable[..., Any], kwargs: dict[str, Any]) -> str: ...
    def _validate_non_tensor_kwargs(self, kwargs: dict[str, Any]) -> None: ...
    def _validate_layout_equivalence(
        self,
        op_name: str,
        decompositions: list[Callable[..., Any]],
        layouts: list[Layout],
    ) -> None: ...
    def _infer_custom_op_layout(
        self,
        input_nodes: list[Buffer],
        function_decomposition: Callable[..., Any],
        kwargs: dict[str, Any],
        default_impl: Callable[..., Any] | None = None,
        input_gen_fns: dict[int, Callable[[Any], torch.Tensor]] | None = None,
    ) -> Layout: ...
