# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.config.parallel import ParallelConfig
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.attention.mla_attention import MLACommonImpl, MLACommonMetadata
from vllm.v1.attention.backend import AttentionLayer
from vllm.models.kimi_k3.nvidia.kv_balanced_mla.core import KvBalancedMla
logger: _VllmLogger
_SHAPES: dict[tuple[int, int, bool], KvBalancedMla]
_PLANNED: dict[int, tuple[object, int, KvBalancedMla]]
class KvBalancedDecode:
    def __init__(self, num_heads: int) -> None: ...
    def _buffers(self) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
    def _core(self, heads: int, qlen: int, causal: bool) -> KvBalancedMla: ...
    def __call__(
        self,
        impl: MLACommonImpl,
        q: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
        kv_c_and_k_pe_cache: torch.Tensor,
        attn_metadata: MLACommonMetadata,
        layer: AttentionLayer,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    parallel_config: ParallelConfig
    heads: int
    max_q: int
    max_requests: int
    _key: tuple[str, int, int]
    _counts_shape: tuple[int]
    _work_shape: tuple[int]
    _workspace_bytes: int
LATENT: int
ROPE: int
