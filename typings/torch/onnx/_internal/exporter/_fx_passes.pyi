# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.onnx._internal.exporter._registration
import torch
import torch.export
import torch.fx
from torch.onnx._internal.exporter import _registration
def decompose_with_registry(
    exported_program: torch.export.ExportedProgram,
    registry: _registration.ONNXRegistry,
) -> torch.export.ExportedProgram: ...
def insert_type_promotion_nodes(graph_module: torch.fx.GraphModule) -> None: ...
def remove_assertion_nodes(graph_module: torch.fx.GraphModule) -> torch.fx.GraphModule: ...
