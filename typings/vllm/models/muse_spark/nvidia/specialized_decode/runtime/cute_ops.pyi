# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.muse_spark.common.moe import MuseSparkRouter
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.attention import (
    attn2 as _attn2,
    kv_format as _kvf,
    qkv_front as _front,
)
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.moe import routing
HEAD_DIM: int
BLOCK_SIZE: int
ATTN2_KERNEL: str
HEADS_PER_KV_HEAD: int
QUERY_LEN: int
SHORT_MAX_LEN: int
ROW_GROUPS: int
SPLIT_TARGET_CLUSTERS: int
MAX_SPLITS: int
SM_SCALE: float
ATTN2_EPS: float
attn2 = _attn2.attn2
prepare_attn2 = _attn2.prepare
attn2_split_kernel = _attn2.split_kernel
ROUTING_KERNEL: str
NUM_EXPERTS: int
TOP_K: int
ROUTING_MAX_TOKENS: int
DIVISION_EPS: float
META_PADDED_TOKENS: int
META_NUM_CTAS: int
META_EXPANDED_TO_PERMUTED: int
META_CTA_BATCH: int
META_CTA_LIMIT: int
META_PERMUTED_TO_TOKEN: int
METADATA_MAX_TILE: int
metadata_size = routing.metadata_size
QKV_FRONT_KERNEL: str
HIDDEN_SIZE: int
k_split = _front.k_split
supports_shape = _front.supports_shape
prepare_qkv_front = _front.prepare
qkv_front = _front.qkv_front
launch_qkv_front = _front.launch
def sm100_family() -> bool: ...
attn2_available = sm100_family
qkv_front_available = sm100_family
routing_available = sm100_family
def unavailable(kernel: str) -> str: ...
KV_CACHE_KINDS: dict[str, str]
KvQuant = _kvf.KvQuant
KvLayout = _kvf.KvLayout
def unsupported_kv_cache(attention: torch.nn.Module) -> str | None: ...
def kv_quant(attention: torch.nn.Module) -> KvQuant | None: ...
def kv_layout(attention: torch.nn.Module, kv_cache: torch.Tensor) -> KvLayout: ...
def kv_cache_layout_ok(attention: torch.nn.Module, kv_cache: torch.Tensor) -> bool: ...
def unsupported_attn2(layer: torch.nn.Module) -> str | None: ...
def attn2_window(sliding_window: int | None, max_model_len: int) -> int: ...
def attn2_splits(max_model_len: int, window: int, num_kv_heads: int) -> int: ...
def attn2_workspace_bytes(num_reqs: int, num_kv_heads: int, num_splits: int) -> int: ...
def split_qkv(qkv: torch.Tensor, num_kv_heads: int) -> tuple[torch.Tensor, torch.Tensor]: ...
def unsupported_router(router: MuseSparkRouter) -> str | None: ...
class RoutingMetadata(NamedTuple):
    buffer: torch.Tensor
    local_expert_offset: int
    num_local_experts: int
    tile_n: int
    def fields(self, num_tokens: int) -> dict[str, torch.Tensor]: ...
class MuseRouting:
    def __init__(self, router: MuseSparkRouter) -> None: ...
    def __call__(
        self,
        logits: torch.Tensor,
        ids: torch.Tensor,
        weights: torch.Tensor,
        metadata: RoutingMetadata | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    bias: Tensor
    route_scale: float
def unsupported_projection(attn: torch.nn.Module) -> str | None: ...
def supports_call(
    x: torch.Tensor,
    weight: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor | None,
    slot_mapping: torch.Tensor,
    kv_cache: torch.Tensor,
    num_kv_heads: int,
    out: torch.Tensor | None = None,
    kv_quant: KvQuant | None = None,
) -> bool: ...
