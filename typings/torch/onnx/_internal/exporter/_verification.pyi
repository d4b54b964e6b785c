# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.onnx
import torch.onnx._internal.exporter._onnx_program
from logging import Logger
from torch.onnx._internal.exporter._onnx_program import ONNXProgram
import dataclasses
from typing import Any
import torch
from torch.onnx._internal._lazy_import import onnx_ir as ir
from torch.onnx._internal.exporter import _onnx_program
logger: Logger
@dataclasses.dataclass
class VerificationInfo:
    name: str
    max_abs_diff: float
    max_rel_diff: float
    abs_diff_hist: tuple[torch.Tensor, torch.Tensor]
    rel_diff_hist: tuple[torch.Tensor, torch.Tensor]
    expected_dtype: torch.dtype
    actual_dtype: torch.dtype
    @classmethod
    def from_tensors(
        cls,
        name: str,
        expected: torch.Tensor | float | int | bool,
        actual: torch.Tensor | float | int | bool,
    ) -> VerificationInfo: ...
    def asdict(self) -> dict[str, Any]: ...
def _compare_tensors(
    expected: torch.Tensor,
    actual: torch.Tensor,
) -> tuple[float, float, torch.Tensor, torch.Tensor]: ...
def verify_onnx_program(
    onnx_program: _onnx_program.ONNXProgram,
    args: tuple[Any, ...] | None = None,
    kwargs: dict[str, Any] | None = None,
    compare_intermediates: bool = False,
) -> list[VerificationInfo]: ...
def _create_value_mapping(graph: ir.Graph) -> dict[str, ir.Value]: ...
class _VerificationInterpreter(torch.fx.Interpreter):
    def __init__(self, onnx_program: torch.onnx.ONNXProgram) -> None: ...
    def run(
        self,
        *args: Any,
        initial_env: dict[torch.fx.Node, Any] | None = None,
        enable_io_processing: bool = True,
    ) -> Any: ...
    def run_node(self, n: torch.fx.Node) -> Any: ...
    _onnx_program: ONNXProgram
    _onnx_values: dict[str, Any]
    _args: tuple[Any, ...]
    verification_infos: list[VerificationInfo]
__all__ = ['VerificationInfo', 'verify_onnx_program']
