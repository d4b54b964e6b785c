# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch.export.pt2_archive._package import AOTI_FILES, AOTICompiledModel as AOTICompiledModel
from torch.types import FileLike
log: Logger
AOTI_PACKAGE_DEVICE_ERROR: str
def compile_so(aoti_dir: str, aoti_files: list[str], so_path: str) -> str: ...
def package_aoti(archive_file: FileLike, aoti_files: AOTI_FILES) -> FileLike: ...
def load_package(
    path: FileLike,
    model_name: str = 'model',
    run_single_threaded: bool = False,
    num_runners: int = 1,
    device_index: int = -1,
) -> AOTICompiledModel: ...
