# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from vllm.utils.import_utils import PlaceholderModule
logger: _VllmLogger
SUPPORTED_SCHEMES: list[str]
runai_model_streamer: PlaceholderModule
def list_safetensors(path: str = '') -> list[str]: ...
def is_runai_obj_uri(model_or_path: str) -> bool: ...
class ObjectStorageModel:
    def __init__(self, url: str) -> None: ...
    def _close(self) -> None: ...
    def _close_by_signal(self, existing_handler: Any = None): ...
    def pull_files(
        self,
        model_path: str = '',
        allow_pattern: list[str] | None = None,
        ignore_pattern: list[str] | None = None,
    ) -> None: ...
    dir: str
