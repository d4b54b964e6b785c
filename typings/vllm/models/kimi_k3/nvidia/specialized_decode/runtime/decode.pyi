# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._C._distributed_c10d import ProcessGroup  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.config.cache import CacheConfig
from vllm.logger import _VllmLogger
from vllm.models.kimi_k3.nvidia.specialized_decode.runtime.hybrid import HybridStep
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.embedding import PreparedEmbedding
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.moe.prepared import MoEScratch
from vllm.models.kimi_k3.nvidia.specialized_decode.runtime.prefetch import PrefetchController
logger: _VllmLogger
WIDE: list[str]
class Step(NamedTuple):
    q: int
    metadata: list[Any]
    slot_mapping: Any
    wide: bool = False
    positions: Any = None
def attention_layer(module: Any) -> Any: ...
def layer_name(module: Any) -> Any: ...
def decode_metadata(attention: Any, context: Any, q: Any, b: Any) -> Any: ...
def is_uniform_verify(md: Any, q: Any, b: Any) -> Any: ...
def caches_of(attention: Any) -> Any: ...
class SpecializedDecode:
    attention: dict[int, Any]
    feed_forward: dict[int, Any]
    wide_moe: dict[int, Any]
    def __init__(self, backbone: Any, config: Any) -> None: ...
    def bind_statistics_ahead(self, layers: Any) -> None: ...
    def build_dep(self, rounded: Any) -> None: ...
    def wide_batches(self, kind: Any) -> Any: ...
    def build_providers(self) -> None: ...
    def bind_model_state(self, state: Any) -> None: ...
    @torch.no_grad()
    def process_weights_after_loading(self) -> None: ...
    def prepare_kv(self) -> None: ...
    def embed_input_ids(self, ids: Any) -> Any: ...
    def plan(self, positions: Any, intermediate_tensors: Any) -> Any: ...
    def run(self, step: Any, input_ids: Any, inputs_embeds: Any) -> Any: ...
    def run_wide(self, step: Any, input_ids: Any, inputs_embeds: Any) -> Any: ...
    def normalize(self, output: Any) -> Any: ...
    backbone: Any
    buffers: dict[Any, Any]
    kv_prepared: bool
    cache_config: CacheConfig
    batches: tuple[int, ...]
    q: Any
    wide_cap: dict[str, int]
    wide: tuple[int, ...]
    attention_rows: int
    queries: tuple[int, Any] | tuple[int]
    max_context: Any
    fi_kernels: Any
    prims_ts_rows: Any
    dcp: Any
    dcp_box: Any | None
    mla_layers: int
    dsa_dcp_box: Any | None
    dsa_layers: int
    tp: int
    rank: int
    group: ProcessGroup
    device: _torch__C_device
    layers: tuple[Any, ...]
    dep: bool
    hybrid: HybridStep | None
    embedding: PreparedEmbedding
    before: dict[Any, Any]
    final: Any
    fused_before: dict[Any, Any]
    aux_layers: tuple[Any, ...]
    hidden: tuple[Tensor, Tensor]
    prefix: Tensor
    blocks: Tensor
    packed: dict[Any, Any]
    prefetch: PrefetchController
    moe_state: MoEScratch
