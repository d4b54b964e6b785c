# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
import torch
from torch.export import ExportedProgram
class LoweredBackendModule(torch.nn.Module):
    def __init__(
        self,
        original_exported_program: ExportedProgram,
        backend_id: str,
        *,
        module_name: str | None = None,
    ) -> None: ...
    @property
    def backend_id(self) -> str: ...
    @property
    def module_name(self) -> str | None: ...
    @property
    def original_module(self) -> ExportedProgram: ...
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
    _backend_id: str
    _module_name: str | None
    _original_exported_program: ExportedProgram
