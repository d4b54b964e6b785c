# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import os
from transformers import PreTrainedModel  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import ModelConfig
logger: _VllmLogger
def try_get_class_from_dynamic_module(
    class_reference: str,
    pretrained_model_name_or_path: str,
    trust_remote_code: bool,
    cache_dir: str | os.PathLike | None = None,
    force_download: bool = False,
    resume_download: bool | None = None,
    proxies: dict[str, str] | None = None,
    token: bool | str | None = None,
    revision: str | None = None,
    local_files_only: bool = False,
    repo_type: str | None = None,
    code_revision: str | None = None,
    warn_on_fail: bool = True,
    **kwargs: Any,
) -> type | None: ...
def get_transformers_model_class(
    architecture: str,
    model_config: ModelConfig,
) -> type[PreTrainedModel] | None: ...
