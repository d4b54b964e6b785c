# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.layers.rotary_embedding.deepseek_scaling_rope import (
    DeepseekScalingRotaryEmbedding,
)
class MistralRotaryEmbedding(DeepseekScalingRotaryEmbedding):
    def __init__(self, config: PreTrainedConfig, rotary_dim: int) -> None: ...
    def _compute_inv_freq(self, scaling_factor: float) -> torch.Tensor: ...
    @torch.no_grad()
    def set_lerope_alpha(self, lerope_alpha: torch.Tensor) -> None: ...
    lerope_alpha: Tensor | None
