# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.config.model import ModelConfig
from dataclasses import dataclass
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.cache import CacheDType
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_triton_helper import LaunchSpec, VllmTritonJitKernel
from vllm.platforms.interface import DeviceCapability
from vllm.triton_utils import tl, triton
from vllm.v1.attention.backend import (
    AttentionBackend,
    AttentionCGSupport,
    AttentionMetadata,
    AttentionMetadataBuilder,
    CommonAttentionMetadata,
    MultipleOf,
)
from vllm.v1.kv_cache_interface import AttentionSpec
_C128A_TOPK_ALIGNMENT: int
class DeepseekV4SparseMLABackend(AttentionBackend, metaclass=ABCMeta):
    supported_dtypes: ClassVar[list[torch.dtype]] = ...
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['auto', 'fp8_ds_mla', 'fp8']
    @staticmethod
    def get_supported_kernel_block_sizes(kv_cache_spec: Any = None) -> list[int | MultipleOf]: ...
    @staticmethod
    def get_builder_cls() -> type[DeepseekV4SparseMLAMetadataBuilder]: ...
    @staticmethod
    def get_impl_cls() -> type[Any]: ...
    @classmethod
    def get_supported_head_sizes(cls) -> list[int]: ...
    @classmethod
    def is_mla(cls) -> bool: ...
    @classmethod
    def is_sparse(cls) -> bool: ...
    @classmethod
    def supports_sink(cls) -> bool: ...
    @classmethod
    def supports_compute_capability(cls, capability: DeviceCapability) -> bool: ...
@dataclass
class DeepseekV4FlashMLAMetadata(AttentionMetadata):
    num_reqs: int
    max_query_len: int
    max_seq_len: int
    num_actual_tokens: int
    query_start_loc: torch.Tensor
    slot_mapping: torch.Tensor
    block_table: torch.Tensor
    req_id_per_token: torch.Tensor
    block_size: int
    topk_tokens: int
    c128a_global_decode_topk_indices: torch.Tensor | None = None
    c128a_decode_topk_lens: torch.Tensor | None = None
    c128a_prefill_topk_indices: torch.Tensor | None = None
class DeepseekV4SparseMLAMetadataBuilder(AttentionMetadataBuilder[DeepseekV4FlashMLAMetadata]):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> DeepseekV4FlashMLAMetadata: ...
    def _build_c128a_metadata(
        self,
        cm: CommonAttentionMetadata,
        req_id_per_token: torch.Tensor,
    ) -> dict[str, torch.Tensor | None]: ...
    model_config: ModelConfig
    topk_tokens: Any
    req_id_per_token_buffer: Tensor
    compress_ratio: int
    compressed_slot_mapping_buffer: Tensor
    c128a_max_compressed: int
    c128a_global_decode_buffer: Tensor
    c128a_decode_lens_buffer: Tensor
    c128a_prefill_buffer: Tensor
class DeepseekV4FlashMLAMetadataBuilder(DeepseekV4SparseMLAMetadataBuilder):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
class DeepseekV4FlashMLABackend(DeepseekV4SparseMLABackend):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> type[DeepseekV4FlashMLAMetadataBuilder]: ...
def build_c128a_topk_metadata(
    positions: torch.Tensor,
    compress_ratio: int,
    num_decode_tokens: int,
    token_to_req_indices: torch.Tensor,
    block_table: torch.Tensor,
    block_size: int,
    slot_mapping: torch.Tensor,
    global_decode_buffer: torch.Tensor,
    decode_lens_buffer: torch.Tensor,
    prefill_buffer: torch.Tensor,
    max_compressed_tokens: int = 8192,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
class BuildC128ATopkMetadataKernel(VllmTritonJitKernel[BuildC128ATopkMetadataKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        compress_ratio: int
        max_compressed_tokens: int
        block_size: int
        triton_block_size: int
    @staticmethod
    @triton.jit(do_not_specialize=['global_decode_stride', 'prefill_local_stride', 'num_decode_tokens', 'block_table_stride'])
    def kernel(
        global_decode_ptr: Any,
        global_decode_stride: Any,
        decode_lens_ptr: Any,
        prefill_local_ptr: Any,
        prefill_local_stride: Any,
        positions_ptr: Any,
        compress_ratio: Any,
        max_compressed_tokens: Any,
        num_decode_tokens: Any,
        token_to_req_indices_ptr: Any,
        block_table_ptr: Any,
        block_table_stride: Any,
        block_size: Any,
        slot_mapping_ptr: Any,
        BLOCK_SIZE: tl.constexpr,
    ) -> None: ...
    def dispatch(self, **compile_key_fields: int) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        global_decode_buffer: torch.Tensor,
        decode_lens_buffer: torch.Tensor,
        prefill_buffer: torch.Tensor,
        positions: torch.Tensor,
        compress_ratio: int,
        max_compressed_tokens: int,
        num_decode_tokens: int,
        token_to_req_indices: torch.Tensor,
        block_table: torch.Tensor,
        block_size: int,
        slot_mapping: torch.Tensor,
    ) -> LaunchSpec: ...
_BUILD_C128A_TOPK_METADATA_KERNEL: BuildC128ATopkMetadataKernel
