# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from logging import Logger
import dataclasses
from collections.abc import Callable
from typing import Any
import torch
import torch.utils.dlpack
from torch._functorch._aot_autograd.descriptors import AOTInput
from torch._functorch._aot_autograd.schemas import (
    AOTConfig,
    FxValue,
    SubclassMeta,
    TraceFn,
    ViewAndMutationMeta,
)
aot_graphs_log: Logger
def _extract_tangent_source_stack_traces(
    fx_g: torch.fx.GraphModule,
    fw_metadata: ViewAndMutationMeta,
) -> None: ...
def _create_graph(
    f: Callable[..., Any],
    args: list[torch.Tensor],
    args_descs: list[AOTInput] | None = None,
    *,
    aot_config: AOTConfig,
) -> torch.fx.GraphModule: ...
def _detach_and_copy_item_memo(t: torch.Tensor) -> torch.Tensor: ...
@dataclasses.dataclass
class _GraphCaptureTracingResult:
    fn_to_trace: Callable[..., Any]
    flat_args: Any
    flat_args_descs: Any
    maybe_subclass_meta: SubclassMeta | None
def _detach_traced_inputs(flat_args: Any) -> Any: ...
def _prepare_graph_capture_tracing(
    fn_to_trace: Callable[..., Any],
    flat_args: Any,
    flat_args_descs: Any,
    flat_fn: TraceFn,
    *,
    fw_metadata: ViewAndMutationMeta,
    aot_config: AOTConfig,
    trace_joint: bool,
    joint_fn_handle: Any | None = None,
) -> _GraphCaptureTracingResult: ...
def _create_graph_and_save_traced_inputs(
    fn_to_trace: Callable[..., Any],
    flat_args: Any,
    flat_args_descs: Any,
    *,
    aot_config: AOTConfig,
) -> tuple[torch.fx.GraphModule, Any]: ...
def aot_dispatch_base_graph(
    flat_fn: TraceFn,
    flat_args: list[FxValue],
    flat_args_descs: list[AOTInput],
    aot_config: AOTConfig,
    *,
    fw_metadata: ViewAndMutationMeta,
) -> tuple[torch.fx.GraphModule, list[FxValue], list[AOTInput], SubclassMeta | None]: ...
def aot_dispatch_autograd_graph(
    flat_fn: TraceFn,
    flat_args: list[Any],
    flat_args_descs: list[AOTInput],
    aot_config: AOTConfig,
    *,
    fw_metadata: ViewAndMutationMeta,
) -> tuple[torch.fx.GraphModule, tuple[list[Any], list[Any]], tuple[list[AOTInput], list[AOTInput]], SubclassMeta | None]: ...
