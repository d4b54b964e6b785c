# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from builtins import list as _builtins_list
from typing_extensions import Self
from re import Pattern
import contextlib
import os
from typing import Any
from typing_extensions import deprecated
from urllib.error import HTTPError, URLError
from urllib.parse import urlparse
from urllib.request import Request, urlopen
from torch.serialization import MAP_LOCATION
class _Faketqdm:
    def __init__(
        self,
        total: Any = None,
        disable: Any = False,
        unit: Any = None,
        *args: Any,
        **kwargs: Any,
    ) -> None: ...
    def update(self, n: Any) -> None: ...
    def set_description(self, *args: Any, **kwargs: Any) -> Any: ...
    def write(self, s: Any) -> None: ...
    def close(self) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> None: ...
    total: Any
    disable: Any
    n: int
from tqdm import tqdm as tqdm  # type: ignore[attr-defined, import-not-found, import-untyped]
HASH_REGEX: Pattern[str]
_PATH_SEP_PATTERN: Pattern[str]
_TRUSTED_REPO_OWNERS: tuple[str, str, str, str]
ENV_GITHUB_TOKEN: str
ENV_TORCH_HOME: str
ENV_XDG_CACHE_HOME: str
DEFAULT_CACHE_DIR: str
VAR_DEPENDENCY: str
MODULE_HUBCONF: str
READ_DATA_CHUNK: int
_hub_dir: str | None
@contextlib.contextmanager
def _add_to_sys_path(path: Any) -> Any: ...
def _import_module(name: Any, path: Any) -> Any: ...
def _remove_if_exists(path: Any) -> None: ...
def _safe_extract_zip(zip_file: Any, extract_to: Any) -> None: ...
def _git_archive_link(repo_owner: Any, repo_name: Any, ref: Any) -> str: ...
def _load_attr_from_module(module: Any, func_name: Any) -> Any: ...
def _get_torch_home() -> Any: ...
def _parse_repo_info(github: Any) -> tuple[Any, Any, Any]: ...
def _read_url(url: Any) -> Any: ...
def _validate_not_a_forked_repo(repo_owner: Any, repo_name: Any, ref: Any) -> None: ...
def _get_cache_or_reload(
    github: Any,
    force_reload: Any,
    trust_repo: Any,
    verbose: Any = True,
    skip_validation: Any = False,
) -> Any: ...
def _check_repo_is_trusted(
    repo_owner: Any,
    repo_name: Any,
    owner_name_branch: Any,
    trust_repo: Any,
) -> None: ...
def _check_module_exists(name: Any) -> bool: ...
def _check_dependencies(m: Any) -> None: ...
def _load_entry_from_hubconf(m: Any, model: Any) -> Any: ...
def get_dir() -> str: ...
def set_dir(d: str | os.PathLike) -> None: ...
def list(
    github: Any,
    force_reload: Any = False,
    skip_validation: Any = False,
    trust_repo: Any = 'check',
    verbose: Any = True,
) -> _builtins_list[Any]: ...
def help(
    github: Any,
    model: Any,
    force_reload: Any = False,
    skip_validation: Any = False,
    trust_repo: Any = 'check',
) -> Any: ...
def load(
    repo_or_dir: Any,
    model: Any,
    *args: Any,
    source: Any = 'github',
    trust_repo: Any = 'check',
    force_reload: Any = False,
    verbose: Any = True,
    skip_validation: Any = False,
    **kwargs: Any,
) -> Any: ...
def _load_local(hubconf_dir: Any, model: Any, *args: Any, **kwargs: Any) -> Any: ...
def download_url_to_file(
    url: str,
    dst: str,
    hash_prefix: str | None = None,
    progress: bool = True,
) -> None: ...
def _is_legacy_zip_format(filename: str) -> bool: ...
@deprecated('Falling back to the old format < 1.6. This support will be deprecated in favor of default zipfile format introduced in 1.6. Please redo torch.save() to save it in the new zipfile format.')
def _legacy_zip_load(
    filename: str,
    model_dir: str,
    map_location: MAP_LOCATION,
    weights_only: bool,
) -> dict[str, Any]: ...
def load_state_dict_from_url(
    url: str,
    model_dir: str | None = None,
    map_location: MAP_LOCATION = None,
    progress: bool = True,
    check_hash: bool = False,
    file_name: str | None = None,
    weights_only: bool = False,
) -> dict[str, Any]: ...
__all__ = [
    'download_url_to_file',
    'get_dir',
    'help',
    'list',
    'load',
    'load_state_dict_from_url',
    'set_dir',
]
