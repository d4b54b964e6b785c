# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.attention.backends.cpu_attn import CPUAttentionMetadata
def should_use_zentorch_sdpa(attn_type: str, dtype: torch.dtype) -> bool: ...
def zentorch_sdpa_attn(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    output: torch.Tensor,
    attn_metadata: CPUAttentionMetadata,
    scale: float,
    sliding_window: int = -1,
    alibi_slopes: torch.Tensor | None = None,
) -> torch.Tensor: ...
__all__ = ['should_use_zentorch_sdpa', 'zentorch_sdpa_attn']
