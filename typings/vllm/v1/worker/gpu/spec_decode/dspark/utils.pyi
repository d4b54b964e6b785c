# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import ModelConfig, ParallelConfig, VllmConfig
from vllm.v1.attention.backends.registry import AttentionBackendEnum
logger: _VllmLogger
def _resolve_dspark_attention_backend(
    draft_model_config: ModelConfig,
    draft_backend: AttentionBackendEnum | None,
    target_backend: AttentionBackendEnum | None,
) -> AttentionBackendEnum | None: ...
def _get_dspark_parallel_config(
    parallel_config: ParallelConfig,
    tensor_parallel_size: int,
    draft_model_config: ModelConfig,
    draft_enable_eplb: bool = True,
) -> ParallelConfig: ...
def load_dspark_model(target_model: nn.Module, vllm_config: VllmConfig) -> nn.Module: ...
