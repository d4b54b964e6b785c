# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.export import ExportedProgram
from torch.export.pt2_archive._package import AOTI_FILES
from torch.types import FileLike
def get_new_ep_with_flat_inputs_outputs(ep: ExportedProgram) -> ExportedProgram: ...
def lower_exported_program(
    exported_program: ExportedProgram,
    model_name: str,
    backend_id: str,
) -> tuple[ExportedProgram, AOTI_FILES]: ...
def package_nativert_with_aoti_delegate(
    f: FileLike,
    model_name: str,
    backend_id: str,
    original_ep: ExportedProgram,
    delegate_ep: ExportedProgram,
    delegate_files: AOTI_FILES,
) -> None: ...
