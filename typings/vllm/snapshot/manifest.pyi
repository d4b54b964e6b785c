# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import cast
import os
from pathlib import Path
from typing import Any, Literal
from typing_extensions import Self
from pydantic import (
    BaseModel,
    ConfigDict,
    StrictFloat,
    StrictInt,
    StrictStr,
    ValidationError,
    field_validator,
    model_validator,
)
class SnapshotCompatibilityError(RuntimeError): ...
class SnapshotSecurityError(RuntimeError): ...
_MAX_PID: int
_WORK_DIR_FIELDS: frozenset[str]
_PositivePid = int
_OracleTokenId = int
class SnapshotRuntimeIdentity(BaseModel):
    model_config = cast(ConfigDict, ...)
    vllm_version: str
    python_version: str
    torch_version: str
    cuda_runtime: str
    driver_version: str
    criu_version: str
    cuda_checkpoint_sha256: str
    kernel_release: str
    host_id: str
    gpu_name: str
    gpu_uuid: str
    environment: tuple[tuple[str, str], ...]
class SnapshotAttachment(BaseModel):
    model_config = cast(ConfigDict, ...)
    path: str
    digest: str
    size: int
    @field_validator('path')
    @classmethod
    def _require_absolute_path(cls, value: str) -> str: ...
class SnapshotManifest(SnapshotRuntimeIdentity):
    schema_version: Literal[1]
    boundary: Literal['post-engine-init-reloadable-state-released']
    created_at: str
    artifact_bytes: int
    portable: Literal[True, False] = False
    work_dir: StrictStr
    cleanup_work_dir: Literal[True, False]
    model: str
    served_model_name: str
    model_revision: str
    tokenizer_revision: str
    engine_argv: tuple[str, ...]
    process_tree: tuple[_PositivePid, ...]
    cuda_holders: tuple[_PositivePid, ...]
    external_cache_files: tuple[tuple[str, str], ...] = ()
    attachments: tuple[SnapshotAttachment, ...] = ()
    oracle_token_ids: tuple[_OracleTokenId, ...]
    oracle_text: str
    oracle_sampled_token_logprob: float
    @field_validator('schema_version', mode='before')
    @classmethod
    def _require_schema_version_one(cls, value: Any) -> Any: ...
    @field_validator('oracle_sampled_token_logprob', mode='before')
    @classmethod
    def _require_finite_float(cls, value: Any) -> Any: ...
    @model_validator(mode='after')
    def _validate_process_relationships(self) -> Self: ...
    @model_validator(mode='after')
    def _validate_work_dir(self) -> Self: ...
class ReleaseMarker(BaseModel):
    release: Literal[True]
    host: StrictStr | None = None
    port: StrictInt
    @field_validator('release', mode='before')
    @classmethod
    def _require_json_true(cls, value: Any) -> Any: ...
class ReadyMarker(BaseModel):
    token_ids: tuple[StrictInt, ...]
    text: StrictStr
    sampled_token_logprob: StrictFloat | StrictInt
def validate_identity(
    expected: SnapshotRuntimeIdentity,
    actual: SnapshotRuntimeIdentity,
) -> None: ...
def _existing_path_chain(path: Path) -> Any: ...
def _is_trusted_sticky_directory(path_stat: os.stat_result) -> bool: ...
def _require_trusted_path_chain(path: Path, *, what: str) -> None: ...
def validate_artifact_root(path: Path, *, creating: bool) -> None: ...
def _validation_path(error: ValidationError) -> str: ...
def _fsync_directory(path: Path) -> None: ...
def _write_json_atomic(path: Path, payload: object, *, overwrite: bool = False) -> None: ...
def write_manifest_atomic(path: Path, manifest: SnapshotManifest) -> None: ...
def _backfill_legacy_fields(payload: object, path: Path) -> dict[str, Any] | None: ...
def read_manifest(path: Path) -> SnapshotManifest: ...
def inspect_snapshot(path: Path) -> dict[str, object]: ...
