# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from vllm.config import VllmConfig
EMBEDDING_CACHE_KEY_VERSION: str
def make_embedding_key(namespace: str, identifier: str) -> str: ...
@dataclass(frozen=True, slots=True)
class TensorSpec:
    shape: tuple[int, ...]
    dtype: str
    nbytes: int
def build_embedding_namespace(vllm_config: VllmConfig) -> str: ...
