# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.export
import torch.onnx._internal.exporter._registration
import torch.onnx._internal.exporter._verification
import dataclasses
from torch.onnx._internal.exporter import _registration, _verification
import os
import onnx_ir as ir  # type: ignore[import-not-found, import-untyped]
import torch
@dataclasses.dataclass
class ExportStatus:
    torch_export_strict: bool | None = None
    torch_export_non_strict: bool | None = None
    torch_export_draft_export: bool | None = None
    decomposition: bool | None = None
    onnx_translation: bool | None = None
    onnx_checker: bool | None = None
    onnx_runtime: bool | None = None
    output_accuracy: bool | None = None
def _status_emoji(status: bool | None) -> str: ...
def _format_export_status(status: ExportStatus) -> str: ...
def _strip_color_from_string(text: str) -> str: ...
def _format_exported_program(exported_program: torch.export.ExportedProgram) -> str: ...
def construct_report_file_name(timestamp: str, status: ExportStatus) -> str: ...
def format_decomp_comparison(
    pre_decomp_unique_ops: set[str],
    post_decomp_unique_ops: set[str],
) -> str: ...
def format_verification_infos(verification_infos: list[_verification.VerificationInfo]) -> str: ...
def create_torch_export_error_report(
    filename: str | os.PathLike,
    formatted_traceback: str,
    *,
    export_status: ExportStatus,
    profile_result: str | None,
) -> None: ...
def create_onnx_export_report(
    filename: str | os.PathLike,
    formatted_traceback: str,
    program: torch.export.ExportedProgram,
    *,
    decomp_comparison: str | None = None,
    export_status: ExportStatus,
    profile_result: str | None,
    model: ir.Model | None = None,
    registry: _registration.ONNXRegistry | None = None,
    verification_result: str | None = None,
) -> None: ...
