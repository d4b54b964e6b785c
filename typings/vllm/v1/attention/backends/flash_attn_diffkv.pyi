# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.attention.backend import AttentionType
from vllm.v1.attention.backends.flash_attn import (
    FlashAttentionBackend,
    FlashAttentionImpl,
    FlashAttentionMetadata,
)
logger: _VllmLogger
class FlashAttentionDiffKVBackend(FlashAttentionBackend):
    head_size_v: int = 128
    @classmethod
    def supports_head_size_v(cls, head_size: int, head_size_v: int) -> bool: ...
    @classmethod
    def set_head_size_v(cls, head_size_v: int) -> None: ...
    @classmethod
    def is_supported_on_current_device(
        cls,
        head_size: int,
        head_size_v: int,
        has_sinks: bool,
    ) -> bool: ...
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_impl_cls() -> type[FlashAttentionImpl]: ...
class FlashAttentionDiffKVImpl(FlashAttentionImpl):
    vllm_flash_attn_version: int | None
    def __init__(
        self,
        *args: Any,
        num_heads: int = ...,
        head_size: int = ...,
        scale: float = ...,
        num_kv_heads: int = ...,
        alibi_slopes: list[float] | None = ...,
        sliding_window: int | None = ...,
        kv_cache_dtype: str = ...,
        logits_soft_cap: float | None = ...,
        attn_type: AttentionType | str = ...,
        kv_sharing_target_layer_name: str | None = ...,
        sinks: Tensor | None = ...,
    ) -> None: ...
    def do_kv_cache_update(
        self,
        layer: torch.nn.Module,
        key: torch.Tensor,
        value: torch.Tensor,
        kv_cache: torch.Tensor,
        slot_mapping: torch.Tensor,
    ) -> None: ...
    def forward(
        self,
        layer: torch.nn.Module,  # type: ignore[override]
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        kv_cache: torch.Tensor,
        attn_metadata: FlashAttentionMetadata,
        output: torch.Tensor,
        output_scale: torch.Tensor | None = None,
        output_block_scale: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
