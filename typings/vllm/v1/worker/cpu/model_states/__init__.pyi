# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.v1.worker.cpu.model_states import interface as interface
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import (
    VllmConfig as VllmConfig,
    get_layers_from_vllm_config as get_layers_from_vllm_config,
)
from vllm.model_executor.layers.attention import (
    Attention as Attention,
    CrossAttention as CrossAttention,
)
from vllm.v1.attention.backend import AttentionType as AttentionType
from vllm.v1.worker.cpu.encoder_cache import EncoderCache as EncoderCache
from vllm.v1.worker.cpu.model_states.interface import ModelState as ModelState
def init_model_state(
    vllm_config: VllmConfig,
    model: nn.Module,
    encoder_cache: EncoderCache | None,
    device: torch.device,
) -> ModelState: ...
def resolve_model_state_cls(vllm_config: VllmConfig, model: nn.Module) -> type[ModelState]: ...
