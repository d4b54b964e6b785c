# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import Literal, NamedTuple
import vllm.envs as _imported_envs
envs = _imported_envs
from vllm.config import (
    CompilationMode as CompilationMode,
    CUDAGraphMode as CUDAGraphMode,
    VllmConfig as VllmConfig,
)
from vllm.distributed import get_tp_group as get_tp_group
from vllm.logger import init_logger as init_logger
from vllm.platforms import current_platform as current_platform
logger: _VllmLogger
SUPPORTED_TP_SIZES: tuple[int]
MAX_SPECULATIVE_TOKENS: int
MAX_REQUESTS: int
MAX_ROWS: int
PAGE_SIZE: int
MAX_PAGES: int
KV_CACHE_DTYPES: dict[str, CacheDtype]
INDEXER_KV_DTYPES: dict[str, CacheDtype]
STEP_LEVEL_KV_CONNECTORS: tuple[str]
CacheDtype = Literal['bf16', 'fp8']
STAGE_NAMES: tuple[str, str, str, str, str, str, str, str, str]
class CacheDtypes(NamedTuple):
    kv: CacheDtype
    index: CacheDtype  # type: ignore[assignment]
def fused_finalize_max_tokens(vllm_config: VllmConfig, stock_cap: int) -> int: ...
def cache_dtypes(vllm_config: VllmConfig) -> CacheDtypes | None: ...
@dataclass(frozen=True)
class DecodeConfig:
    cache_dtypes: CacheDtypes
    query_len: int
    autotune: bool
    jit_warmup: bool
    step_rows: tuple[int, ...] = ()
def max_rows(query_len: int) -> int: ...
def _num_speculative_tokens(vllm_config: VllmConfig) -> int: ...
def unsupported(vllm_config: VllmConfig) -> list[str]: ...
def specialized_decode_config(vllm_config: VllmConfig) -> DecodeConfig | None: ...
