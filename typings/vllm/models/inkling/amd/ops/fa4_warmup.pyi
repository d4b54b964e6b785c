# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
@dataclass(frozen=True, slots=True)
class InklingFA4WarmupConfig:
    num_heads: int
    num_kv_heads: int
    head_dim: int
    rel_extent: int
    window_size: tuple[int, int]
    is_local: bool
    max_kv_len: int
    dtype: torch.dtype
    kv_dtype: torch.dtype
    block_size: int
    max_num_reqs: int
    max_num_batched_tokens: int
def register_fa4_warmup(config: InklingFA4WarmupConfig) -> None: ...
