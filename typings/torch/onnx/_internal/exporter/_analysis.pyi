# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._export
import torch._export.serde
import torch.export
import torch.export.graph_signature
import torch.onnx._internal.exporter._registration
from typing import Any
_any_value: Any
import dataclasses
from collections import defaultdict
import torch
import torch._export.serde.schema
from torch.export import graph_signature
from torch.onnx._internal.exporter import _registration
import torch.fx
@dataclasses.dataclass
class ModelInfo:
    parameter_count: defaultdict[torch.dtype, int] = dataclasses.field(default_factory=_any_value)
    buffer_count: defaultdict[torch.dtype, int] = dataclasses.field(default_factory=_any_value)
    fx_node_count: int = 0
    fx_node_op_count: defaultdict[str, int] = dataclasses.field(default_factory=_any_value)
    fx_node_target_count: defaultdict[str, int] = dataclasses.field(default_factory=_any_value)
    dispatch_failures: list[tuple[torch.fx.Node, str]] = dataclasses.field(default_factory=list)
    inputs: dict[str, torch._export.serde.schema.TensorMeta] = dataclasses.field(default_factory=dict)
    outputs: dict[str, torch._export.serde.schema.TensorMeta] = dataclasses.field(default_factory=dict)
def _count_weights(
    exported_program: torch.export.ExportedProgram,
) -> tuple[defaultdict[torch.dtype, int], defaultdict[torch.dtype, int]]: ...
def _format_model_info(model_info: ModelInfo) -> str: ...
def _get_io_specs(
    exported_program: torch.export.ExportedProgram,
) -> tuple[dict[Any, Any], dict[Any, Any]]: ...
def _log_spec_into_io_specs(
    spec: graph_signature.InputSpec,
    nodes: dict[str, torch.fx.Node],
    inputs_or_outputs: dict[str, torch._export.serde.schema.TensorMeta | str],
) -> dict[str, torch._export.serde.schema.TensorMeta | str]: ...
def _count_fx_targets(exported_program: torch.export.ExportedProgram) -> defaultdict[str, int]: ...
def analyze(
    exported_program: torch.export.ExportedProgram,
    registry: _registration.ONNXRegistry | None = None,
    file: Any = None,
) -> None: ...
def compare_ops(
    program_a: torch.export.ExportedProgram,
    program_b: torch.export.ExportedProgram,
) -> tuple[set[str], set[str]]: ...
