# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.hisparse.runtime import HiSparseCacheHandle, HiSparseHostPool
from vllm.v1.kv_cache_interface import (
    KVCacheConfig,
    KVCacheLayerConfig,
    KVCacheLayout,
    KVCacheTensor,
    MLAAttentionSpec,
)
from vllm.model_executor.layers.attention_layer_base import AttentionLayerBase
from vllm.v1.attention.backend import AttentionBackend
from vllm.v1.worker.gpu.block_table import BlockTables
def resolve_hisparse_specs(
    vllm_config: VllmConfig,
    layer_configs: dict[str, KVCacheLayerConfig],
    attn_layers: Mapping[str, AttentionLayerBase],
) -> dict[str, KVCacheLayerConfig]: ...
def _largest_exact_kernel_block_size(
    block_size: int,
    backends: list[type[AttentionBackend]],
    specs: list[MLAAttentionSpec],
) -> int: ...
def fit_mamba_blocks_to_attention(
    vllm_config: VllmConfig,
    layer_configs: dict[str, KVCacheLayerConfig],
    layers: Mapping[str, AttentionLayerBase],
) -> dict[str, KVCacheLayerConfig]: ...
def allocate_hisparse_kv_caches(
    kv_cache_config: KVCacheConfig,
    device: torch.device,
    layout: KVCacheLayout,
    kernel_block_sizes: list[int],
    host_pool: HiSparseHostPool,
    allocate: Callable[[int], torch.Tensor] | None = None,
) -> dict[str, torch.Tensor]: ...
def init_hisparse_kv_cache(
    kv_cache_config: KVCacheConfig,
    device: torch.device,
    kernel_block_sizes: list[int],
    vllm_config: VllmConfig,
    forward_context: dict[str, Any],
    block_tables: BlockTables,
    allocate: Callable[[int], torch.Tensor] | None = None,
) -> dict[str, Any]: ...
def _get_hisparse_cache(
    forward_context: dict[str, Any],
    layer_name: str,
) -> HiSparseCacheHandle: ...
def get_kv_sharing_readers(
    forward_context: dict[str, Any],
) -> defaultdict[str, list[HiSparseCacheHandle]]: ...
def unbind_hisparse_caches(forward_context: dict[str, Any]) -> None: ...
def _tensor_placements(kv_cache_config: KVCacheConfig) -> dict[str, tuple[KVCacheTensor, int]]: ...
def bind_hisparse_kv_caches(
    *,
    forward_context: dict[str, Any],
    kv_cache_config: KVCacheConfig,
    kv_caches: dict[str, torch.Tensor],
    block_tables: BlockTables,
    host_pool: HiSparseHostPool,
) -> list[HiSparseCacheHandle]: ...
def rebind_hisparse_device_caches(
    *,
    forward_context: dict[str, Any],
    kv_cache_config: KVCacheConfig,
    kv_caches: dict[str, torch.Tensor],
) -> None: ...
