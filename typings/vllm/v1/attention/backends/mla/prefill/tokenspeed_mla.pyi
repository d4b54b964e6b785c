# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.attention.backends.mla.prefill.base import MLADimensions, MLAPrefillBackend
from vllm.config import VllmConfig
from vllm.model_executor.layers.attention.mla_attention import MLACommonPrefillMetadata
from vllm.platforms.interface import DeviceCapability
class TokenspeedMLAPrefillBackend(MLAPrefillBackend):
    supported_mla_dimensions: ClassVar[list[MLADimensions]] = ...
    @staticmethod
    def get_name() -> str: ...
    @classmethod
    def supports_compute_capability(cls, device_capability: DeviceCapability | None) -> bool: ...
    _INSTALL_HINT: str = ...
    @classmethod
    def is_available(cls) -> bool: ...
    @classmethod
    def validate_configuration(cls, device_capability: Any, selector_config: Any) -> list[str]: ...
    def __init__(
        self,
        num_heads: int,
        scale: float,
        kv_lora_rank: int,
        qk_nope_head_dim: int,
        qk_rope_head_dim: int,
        v_head_dim: int,
        vllm_config: VllmConfig,
    ) -> None: ...
    def prepare_metadata(self, prefill_metadata: MLACommonPrefillMetadata) -> None: ...
    def supports_out(self) -> bool: ...
    def run_prefill_new_tokens(
        self,
        q: torch.Tensor,
        k: torch.Tensor,
        v: torch.Tensor,
        return_softmax_lse: bool,
        out: torch.Tensor | None = None,
        output_scale: torch.Tensor | None = None,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
    def run_prefill_context_chunk(
        self,
        chunk: MLACommonPrefillMetadata.ContextChunk,
        q: torch.Tensor,
        k: torch.Tensor,
        v: torch.Tensor,
        out: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    _query_seq_lens: Tensor
