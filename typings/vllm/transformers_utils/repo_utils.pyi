# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar
import huggingface_hub  # type: ignore[import-not-found, import-untyped]
from huggingface_hub import HfApi  # type: ignore[attr-defined, import-not-found, import-untyped]
logger: _VllmLogger
_hf_api: HfApi | None
def hf_api() -> HfApi: ...
def hf_fs() -> huggingface_hub.HfFileSystem: ...
def resolve_revision(
    repo_id: str,
    revision: str | None = None,
    token: str | bool | None = None,
) -> str | None: ...
_R = TypeVar('_R')
def with_retry(
    func: Callable[[], _R],
    log_msg: str,
    max_retries: int = 2,
    retry_delay: int = 2,
    fatal_errors: tuple[type[Exception], ...] = (),
) -> _R: ...
@cache
def list_repo_files(
    repo_id: str,
    *,
    revision: str | None = None,
    repo_type: str | None = None,
    token: str | bool | None = None,
) -> list[str]: ...
def list_filtered_repo_files(
    model_name_or_path: str,
    allow_patterns: list[str],
    revision: str | None = None,
    repo_type: str | None = None,
    token: str | bool | None = None,
) -> list[str]: ...
def any_pattern_in_repo_files(
    model_name_or_path: str,
    allow_patterns: list[str],
    revision: str | None = None,
    repo_type: str | None = None,
    token: str | bool | None = None,
) -> Any: ...
def is_mistral_model_repo(
    model_name_or_path: str,
    revision: str | None = None,
    repo_type: str | None = None,
    token: str | bool | None = None,
) -> bool: ...
def file_exists(
    repo_id: str,
    file_name: str,
    *,
    repo_type: str | None = None,
    revision: str | None = None,
    token: str | bool | None = None,
) -> bool: ...
def file_or_path_exists(model: str | Path, config_name: str, revision: str | None) -> bool: ...
def get_model_path(model: str | Path, revision: str | None = None) -> Any: ...
def get_subfolder_path(
    model: str,
    subfolder: str,
    revision: str | None = None,
    cache_dir: str | None = None,
) -> str: ...
_WEIGHT_FILE_PATTERNS: list[str]
@cache
def _snapshot_non_weight_files(
    repo_id: str,
    revision: str | None,
    cache_dir: str | None,
    token: str | bool | None,
) -> str: ...
def get_non_weight_snapshot_path(
    repo_id: str,
    revision: str | None = None,
    cache_dir: str | None = None,
    token: str | bool | None = None,
) -> str: ...
def _try_download_from_hf_hub(
    model: str | Path,
    file_name: str,
    revision: str | None,
) -> Path | None: ...
def get_hf_file_bytes(
    file_name: str,
    model: str | Path,
    revision: str | None = 'main',
) -> bytes | None: ...
def try_get_local_file(
    model: str | Path,
    file_name: str,
    revision: str | None = 'main',
) -> Path | Any | None: ...
def get_hf_file_to_dict(
    file_name: str,
    model: str | Path,
    revision: str | None = 'main',
) -> Any: ...
