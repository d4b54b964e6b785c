# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import importlib.metadata
import weakref
from dataclasses import dataclass
from functools import cache
from packaging.version import Version as Version  # type: ignore[attr-defined, import-not-found, import-untyped]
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
from vllm.v1.attention.backends.registry import AttentionBackendEnum as AttentionBackendEnum
from vllm.models.deepseek_v41.nvidia.ops.mhc import (
    supports_mhc_all_reduce as supports_mhc_all_reduce,
    supports_mhc_overlap as supports_mhc_overlap,
)
from vllm.models.deepseek_v41.nvidia.dspark import (
    DSparkDeepseekV4ForCausalLM as DSparkDeepseekV4ForCausalLM,
)
logger: _VllmLogger
FUSED_MHC_MAX_ROWS: int
LOW_BATCH_MAX_ROWS: int
WIDE_LOW_LATENCY_MAX_ROWS: int
MIN_FLASHINFER_VERSION: str
@dataclass(frozen=True, slots=True)
class DecodeConfig:
    autotune: bool
    jit_warmup: bool
@cache
def uses_checked_flashinfer(feature: str) -> bool: ...
def unsupported(vllm_config: VllmConfig) -> list[str]: ...
def decode_backend(vllm_config: VllmConfig) -> str: ...
def specialized_decode_config(vllm_config: VllmConfig) -> DecodeConfig | None: ...
def records_decode_metadata(vllm_config: VllmConfig) -> bool: ...
_drafts: list[weakref.ref[DSparkDeepseekV4ForCausalLM]]
def register_draft(draft: DSparkDeepseekV4ForCausalLM) -> None: ...
def take_drafts() -> list[DSparkDeepseekV4ForCausalLM]: ...
