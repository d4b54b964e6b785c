# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.attention.backend import AttentionCGSupport, CommonAttentionMetadata
from vllm.v1.kv_cache_interface import KVCacheSpec
class VarlenDecodeBuilderMixin:
    @classmethod
    def get_cudagraph_support(
        cls,
        vllm_config: VllmConfig,
        kv_cache_spec: KVCacheSpec,
    ) -> AttentionCGSupport: ...
    @classmethod
    def supports_varlen_decode(cls) -> bool: ...
    @classmethod
    def _use_varlen_decode(cls, vllm_config: VllmConfig) -> bool: ...
    @classmethod
    def get_varlen_cudagraph_max_query_len(
        cls,
        vllm_config: VllmConfig,
        kv_cache_spec: KVCacheSpec,
    ) -> int | None: ...
def make_token_to_req_buffer(
    vllm_config: VllmConfig,
    device: torch.device,
    varlen: bool,
) -> torch.Tensor | None: ...
def build_decode_query_layout(
    common_attn_metadata: CommonAttentionMetadata,
    query_start_loc: torch.Tensor,
    num_decodes: int,
    num_decode_tokens: int,
    token_to_req_buffer: torch.Tensor | None,
    varlen: bool,
) -> tuple[int, torch.Tensor | None, torch.Tensor | None]: ...
