# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.config.vllm import VllmConfig
from vllm.logger import _VllmLogger
from vllm.v1.attention.ops.rocm_octave import OctaveFormat
from functools import lru_cache
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.attention.backend import AttentionImpl, AttentionLayer, CommonAttentionMetadata
from vllm.v1.attention.backends.rocm_octave_attn import (
    RocmOctaveMetadata,
    RocmOctaveMetadataBuilder,
)
from vllm.v1.attention.ops.rocm_octave_rdna4 import TunedHipOctave
logger: _VllmLogger
@lru_cache
def _engine(head_size: int, rope_dim: int, arch: str) -> TunedHipOctave: ...
class RocmOctaveRdna4MetadataBuilder(RocmOctaveMetadataBuilder):
    def __init__(
        self,
        kv_cache_spec: Any,
        layer_names: Any,
        vllm_config: Any,
        device: Any,
    ) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> RocmOctaveMetadata: ...
class RocmOctaveRdna4AttentionImpl(AttentionImpl):
    def __init__(
        self,
        num_heads: int,
        head_size: int,
        scale: float,
        num_kv_heads: int | None = None,
        alibi_slopes: list[float] | None = None,
        sliding_window: int | None = None,
        kv_cache_dtype: str = 'auto',
        logits_soft_cap: float | None = None,
        attn_type: str = 'decoder',
        kv_sharing_target_layer_name: str | None = None,
        sinks: torch.Tensor | None = None,
        **kwargs: Any,
    ) -> None: ...
    def _reserve_workspace(self) -> None: ...
    def _signs(self, device: torch.device) -> torch.Tensor: ...
    def do_kv_cache_update(
        self,
        layer: AttentionLayer,
        key: torch.Tensor,
        value: torch.Tensor,
        kv_cache: torch.Tensor,
        slot_mapping: torch.Tensor,
    ) -> None: ...
    def _run(
        self,
        out: Any,
        query: Any,
        cache: Any,
        table: Any,
        mapping: Any,
        lengths: Any,
        *,
        key: Any = None,
        value: Any = None,
        context_capacity: Any = None,
        uniform_prefix: Any = None,
    ) -> None: ...
    def forward(
        self,
        layer: AttentionLayer,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        kv_cache: torch.Tensor,
        attn_metadata: RocmOctaveMetadata | None,
        output: torch.Tensor | None = None,
        output_scale: torch.Tensor | None = None,
        output_block_scale: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    num_kv_heads: int
    kv_sharing_target_layer_name: str | None
    config: VllmConfig
    _scratch_workspace_bytes: int
    layout: OctaveFormat
    engine: TunedHipOctave
    _sign_words: Tensor | None
