# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from functools import cache
from typing import NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.attention.backends.mla.prefill.base import MLADimensions
from vllm.config import VllmConfig
from vllm.v1.attention.backends.mla.prefill.base import MLAPrefillBackend
logger: _VllmLogger
class MLAPrefillSelectorConfig(NamedTuple):
    dtype: torch.dtype
    mla_dimensions: MLADimensions = ...
    def __repr__(self) -> str: ...
def get_mla_prefill_backend(vllm_config: VllmConfig | None) -> type[MLAPrefillBackend]: ...
@cache
def _auto_select_mla_prefill_backend(
    selector_config: MLAPrefillSelectorConfig,
) -> type[MLAPrefillBackend]: ...
