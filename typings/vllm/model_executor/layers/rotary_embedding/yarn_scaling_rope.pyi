# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
class YaRNScalingRotaryEmbedding(RotaryEmbedding):
    def __init__(
        self,
        head_size: int,
        rotary_dim: int,
        max_position_embeddings: int,
        base: float,
        is_neox_style: bool,
        scaling_factor: float,
        dtype: torch.dtype,
        *,
        beta_fast: int = 32,
        beta_slow: int = 1,
        mscale: float | None = None,
        mscale_all_dim: float | None = None,
        attention_factor: float | None = None,
        truncate: bool = True,
    ) -> None: ...
    def _compute_inv_freq(self, scaling_factor: float) -> torch.Tensor: ...
    def _compute_cos_sin_cache(self) -> torch.Tensor: ...
    scaling_factor: float
    beta_fast: int
    beta_slow: int
    truncate: bool
    mscale: float
