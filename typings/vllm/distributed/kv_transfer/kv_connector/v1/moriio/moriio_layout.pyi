# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.kv_transfer.kv_connector.v1.ssm_conv_transfer_utils import MambaConvSplitInfo
from vllm.v1.kv_cache_interface import KVCacheSpec, MambaSpec
class LayerTransferGeometry(NamedTuple):
    num_blocks: int
    block_size: int
    block_len: int
    slot_size_bytes: int
    block_stride: int
    local_kv_stride: int | None
    remote_kv_stride: int | None
    transfers_per_block: int
    regions_per_block: int
    split_kv_regions: bool
class MambaTransferGeometry(NamedTuple):
    conv_slot_stride: int
    ssm_slot_stride: int
    ssm_slot_bytes: int
    conv_element_size: int
    ssm_element_size: int
    conv_region_len: int
    ssm_region_len: int
def get_mamba_transfer_geometry(conv: torch.Tensor, ssm: torch.Tensor) -> MambaTransferGeometry: ...
def is_mla_cache_layer(layer_to_spec: Mapping[str, KVCacheSpec], layer_name: str) -> bool: ...
def _spec_dim_matches(value: int, expected: int | None) -> bool: ...
def _kernel_layout_matches(
    spec: KVCacheSpec,
    kernel_block_size: int,
    num_kv_heads: int,
    head_dim: int,
) -> bool: ...
def _select_kernel_block_layout(
    layer_name: str,
    shape: torch.Size,
    spec: KVCacheSpec,
) -> tuple[int, int, int]: ...
def get_layer_transfer_geometry(
    layer_name: str,
    kv_cache: torch.Tensor,
    layer_to_spec: Mapping[str, KVCacheSpec],
    remote_num_blocks: int | None = None,
) -> LayerTransferGeometry: ...
def kda_conv_ssm(kv_cache: torch.Tensor, spec: MambaSpec) -> tuple[torch.Tensor, torch.Tensor]: ...
def iter_layer_registration_regions(
    layer_name: str,
    kv_cache: torch.Tensor,
    layer_to_spec: Mapping[str, KVCacheSpec],
) -> list[tuple[torch.Tensor, int]]: ...
def merge_contiguous_offsets(
    offsets_local: list[int],
    offsets_remote: list[int],
    sizes: list[int],
) -> tuple[list[int], list[int], list[int]]: ...
def validate_transfer_block_ids(
    local_block_ids: list[int],
    remote_block_ids: list[int],
    local_num_blocks: int,
    remote_num_blocks: int,
) -> None: ...
def compute_block_transfer_offsets(
    layer_name: str,
    kv_cache: torch.Tensor,
    layer_to_spec: Mapping[str, KVCacheSpec],
    local_block_ids: list[int],
    remote_block_ids: list[int],
    remote_num_blocks: int,
    merge_fn: Callable[[list[int], list[int], list[int]], tuple[list[int], list[int], list[int]]] = ...,
) -> tuple[list[int], list[int], list[int]]: ...
@cache
def _token_run_table(
    block_size: int,
    entry_bytes: int,
    run_tokens: int,
) -> tuple[np.ndarray, np.ndarray] | None: ...
def get_token_run_table(
    layer_name: str,
    kv_cache: torch.Tensor,
    layer_to_spec: Mapping[str, KVCacheSpec],
    run_tokens: int,
    latent_size: int | None,
) -> tuple[np.ndarray, np.ndarray] | None: ...
def compute_token_run_offsets(
    layer_name: str,
    kv_cache: torch.Tensor,
    layer_to_spec: Mapping[str, KVCacheSpec],
    runs: tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray],
    run_tokens: int,
    remote_num_blocks: int,
    latent_size: int | None,
    merge_fn: Callable[[list[int], list[int], list[int]], tuple[list[int], list[int], list[int]]] = ...,
) -> tuple[list[int], list[int], list[int]]: ...
class MambaOffsetTemplate(NamedTuple):
    num_slots: int
    conv_slot_stride_bytes: int
    ssm_slot_stride_bytes: int
    ssm_read_bytes: int
    conv_subprojs: tuple[tuple[int, int, int], ...]
def build_mamba_offset_template(
    conv: torch.Tensor,
    ssm: torch.Tensor,
    split_info: MambaConvSplitInfo,
    tp_ratio: int,
) -> MambaOffsetTemplate: ...
def apply_mamba_offset_template(
    template: MambaOffsetTemplate,
    local_slots: list[int],
    remote_slots: list[int],
) -> tuple[list[int], list[int], list[int]]: ...
def compute_mamba_conv_split_count(
    local_slots: list[int],
    split_info: MambaConvSplitInfo,
) -> int: ...
class HeadLayout(NamedTuple):
    num_heads: int
    num_tokens: int
    head_bytes: int
    block_stride: int
    head_stride: int
    token_stride: int
    plane_offsets: tuple[int, ...]
    @property
    def is_dense(self) -> bool: ...
    def to_wire(self) -> list[int]: ...
    @classmethod
    def from_wire(cls, values: list[int]) -> HeadLayout: ...
def get_layer_head_layout(
    layer_name: str,
    kv_cache: torch.Tensor,
    layer_to_spec: Mapping[str, KVCacheSpec],
) -> HeadLayout: ...
def _head_runs(
    layout: HeadLayout,
    first_head: int,
    num_heads: int,
) -> tuple[str, list[tuple[int, int]]]: ...
def _element_runs(layout: HeadLayout, first_head: int, num_heads: int) -> list[tuple[int, int]]: ...
class Nvfp4PageSplit(NamedTuple):
    data_bytes: int
    scale_bytes: int
def get_nvfp4_page_split(spec: KVCacheSpec | None) -> Nvfp4PageSplit | None: ...
def _nvfp4_head_runs(
    layout: HeadLayout,
    split: Nvfp4PageSplit,
    first_head: int,
    num_heads: int,
) -> list[tuple[int, int]]: ...
def compute_head_slice_offsets(
    local: HeadLayout,
    remote: HeadLayout,
    local_block_ids: list[int],
    remote_block_ids: list[int],
    local_head: int,
    remote_head: int,
    num_heads: int,
    merge_fn: Callable[[list[int], list[int], list[int]], tuple[list[int], list[int], list[int]]] = ...,
    nvfp4_split: Nvfp4PageSplit | None = None,
) -> tuple[list[int], list[int], list[int]]: ...
class MambaStateLayout(NamedTuple):
    conv_slot_stride: int
    ssm_slot_stride: int
    ssm_bytes: int
    conv_proj_bytes: tuple[int, ...]
    def to_wire(self) -> list[int]: ...
    @classmethod
    def from_wire(cls, values: list[int]) -> MambaStateLayout: ...
def get_mamba_state_layout(
    conv: torch.Tensor,
    ssm: torch.Tensor,
    split_info: MambaConvSplitInfo,
) -> MambaStateLayout: ...
def _state_slice(
    local_bytes: int,
    remote_bytes: int,
    local_slice: int,
    local_slices: int,
    remote_slice: int,
    remote_slices: int,
) -> tuple[int, int, int]: ...
def compute_mamba_slice_offsets(
    local: MambaStateLayout,
    remote: MambaStateLayout,
    local_slots: list[int],
    remote_slots: list[int],
    local_slice: int,
    local_slices: int,
    remote_slice: int,
    remote_slices: int,
) -> tuple[list[int], list[int], list[int], int]: ...
