# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.common.sparse_attention import (
    MiniMaxM3SparseBackend,
    MiniMaxM3SparseImpl,
)
from vllm.v1.attention.backend import AttentionLayer
from vllm.v1.kv_cache_interface import KVCacheLayout
_IS_SM90: bool
def _out_kwargs(dst: torch.Tensor) -> dict[str, torch.Tensor]: ...
class MiniMaxM3SparseFlashInferBackend(MiniMaxM3SparseBackend):
    @classmethod
    def supported_kv_cache_layouts(cls) -> tuple[KVCacheLayout, ...] | None: ...
class MiniMaxM3SparseFlashInferImpl(MiniMaxM3SparseImpl):
    def forward(
        self,
        layer: AttentionLayer,
        query: torch.Tensor,
        kv_cache: torch.Tensor,
        output: torch.Tensor,
    ) -> torch.Tensor: ...
