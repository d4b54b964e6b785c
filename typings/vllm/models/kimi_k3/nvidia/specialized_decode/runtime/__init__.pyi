# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from vllm.logger import init_logger as init_logger
logger: _VllmLogger
SPECIALIZED: str
@dataclass(frozen=True, slots=True)
class DecodeConfig:
    max_context: int
    dcp: int
    q: int
    capture_sizes: tuple[int, ...]
    fi_kernels: tuple[str, ...] = ()
    prims_ts_rows: tuple[int, ...] = ()
    dsa: bool = False
def specialized_decode_config(vllm_config: Any) -> DecodeConfig | None: ...
def dsa_fi_kernels(vllm_config: Any) -> tuple[str, ...]: ...
def prims_ts_rows(vllm_config: Any) -> tuple[int, ...]: ...
def kda_dtypes(vllm_config: Any) -> Any: ...
def unsupported(vllm_config: Any) -> str | None: ...
def dsa_unsupported(vllm_config: Any) -> str | None: ...
MLA_CACHE_DTYPES: tuple[str, str]
FI_CACHE_DTYPES: tuple[str, str, str]
