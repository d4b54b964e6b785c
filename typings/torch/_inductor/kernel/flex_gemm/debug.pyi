# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.ir
import torch._ops
import torch.fx
from logging import Logger
from collections.abc import Callable, Iterable, Sequence
from typing import Any
import torch
from torch._inductor import ir
from torch._inductor.heuristics.template.flex_gemm import GemmConfigKey
from torch._inductor.kernel.flex_gemm.fx_cutedsl_codegen import FlexGemmEpilogueAnalysis
flex_gemm_log: Logger
def log_flex_gemm_artifact(
    name: str,
    payload_fn: Callable[[], str],
    *,
    lowering_name: str | None = None,
    verbose: bool = False,
) -> None: ...
def _append_items(lines: list[str], label: str, items: Iterable[str]) -> None: ...
def _format_ir_tensor(name: str, node: ir.IRNode) -> str: ...
def format_flex_gemm_problem(
    graph_module: torch.fx.GraphModule,
    gemm_op: torch._ops.OpOverload,
    gemm_inputs: Sequence[tuple[str, ir.IRNode]],
    captures: Sequence[tuple[str, ir.IRNode]],
    *,
    alpha: float,
    beta: float,
    tuned: bool,
    fast_math: bool,
    explicit_config: dict[str, Any] | None,
) -> str: ...
def _format_fx_tensor(node: torch.fx.Node) -> str: ...
def _format_geometry(geometry: Any) -> str: ...
def _format_output_contraction(contraction: Any | None) -> str: ...
def _format_normalized_dataflow(node: torch.fx.Node, normalized: Any) -> str: ...
def format_flex_gemm_analysis(analysis: FlexGemmEpilogueAnalysis) -> str: ...
def format_flex_gemm_analysis_details(analysis: FlexGemmEpilogueAnalysis) -> str: ...
def _format_tensor_meta(meta: torch.Tensor) -> str: ...
def format_flex_gemm_lowering_plan(
    logical_output_size: Sequence[Any],
    physical_output_size: Sequence[Any],
    output_dtype: torch.dtype,
    capture_kinds: Sequence[tuple[str, str]],
    aux_metas: Sequence[torch.Tensor],
    local_reduce_metas: Sequence[torch.Tensor],
) -> str: ...
def format_flex_gemm_config_key(config_key: GemmConfigKey) -> str: ...
def format_flex_gemm_config_candidates(config_keys: Sequence[GemmConfigKey]) -> str: ...
def format_flex_gemm_selection(
    choice: ir.ChoiceCaller | None,
    config_key: GemmConfigKey | None,
    *,
    candidate_count: int,
    tuned: bool,
) -> str: ...
