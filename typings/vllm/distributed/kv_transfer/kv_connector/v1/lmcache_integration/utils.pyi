# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from typing import Any, Union
import torch  # type: ignore[import-not-found, import-untyped]
from lmcache.v1.config import LMCacheEngineConfig as V1Config  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import ModelConfig
from vllm.multimodal.inputs import PlaceholderRange
from vllm.v1.core.sched.output import NewRequestData
from vllm.v1.request import Request
logger: Any
ENGINE_NAME: str
_config_instance: V1Config | None
_config_lock: LockType
def lmcache_get_or_create_config() -> V1Config: ...
def hex_hash_to_int16(s: str) -> int: ...
def apply_mm_hashes_to_token_ids(
    token_ids: torch.Tensor,
    mm_hashes: list[str],
    mm_positions: list[PlaceholderRange],
) -> torch.Tensor: ...
def mla_enabled(model_config: ModelConfig) -> bool: ...
def extract_mm_features(
    request: Union[Request, NewRequestData],
    modify: bool = False,
) -> tuple[list[str], list[PlaceholderRange]]: ...
