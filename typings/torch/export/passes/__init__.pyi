# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch as torch
import torch.utils._pytree as _imported_pytree
pytree = _imported_pytree
from torch.export.exported_program import ExportedProgram as ExportedProgram
def move_to_device_pass(
    ep: ExportedProgram,
    location: torch.device | str | dict[str, str],
) -> ExportedProgram: ...
__all__ = ['move_to_device_pass']
