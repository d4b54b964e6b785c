# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig as VllmConfig
from vllm.platforms import current_platform as current_platform
AMPERE_CAPABILITY: int
def is_ampere() -> bool: ...
def indexer_uses_fp4(vllm_config: VllmConfig) -> bool: ...
def rope_table_f32(rotary_emb: nn.Module) -> torch.Tensor: ...
