# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.deepseek_v4.compressor import DeepseekCompressor
class DeepseekV4CPUCompressor(DeepseekCompressor):
    _norm_weight_fp32: torch.Tensor
    def cache_norm_weight_fp32(self) -> None: ...
    def forward(self, kv_score: torch.Tensor, positions: torch.Tensor, rotary_emb: Any) -> None: ...
