# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from dataclasses import dataclass
logger: _VllmLogger
_VERSION_COMMIT_RE: Any
_SUBPROCESS_TIMEOUT_S: int
_MAX_LISTED_PATHS: int
@dataclass
class UnbuiltRustChanges:
    checkout: str
    binary_commit: str
    changed_paths: list[str]
def _run(args: list[str], env: dict[str, str] | None = None) -> str | None: ...
def find_unbuilt_rust_changes(binary_path: str, package_dir: str) -> UnbuiltRustChanges | None: ...
def warn_if_rust_frontend_stale(binary_path: str) -> None: ...
