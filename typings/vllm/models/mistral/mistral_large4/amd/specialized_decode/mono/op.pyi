# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.mistral.mistral_large4.amd.specialized_decode.mono.common.runtime.peer_memory import SymmetricPeerBuffer
from vllm.models.mistral.mistral_large4.amd.specialized_decode.mono.common.weights.layer import LayerWeights
from vllm.models.mistral.mistral_large4.amd.specialized_decode.mono.geometry_config import AttentionWeight, KvCacheLayout
def prepare_ml4_weights(W: LayerWeights, attention_weight: AttentionWeight | str) -> dict[str, torch.Tensor]: ...
FAULT_WORD_BYTES: int
def fault_word_offset(sym_layout: dict[str, int]) -> int: ...
INDEX_PARAM_NAMES: tuple[str, str, str, str, str, str, str]
SHARED_EXPERT_NAMES: tuple[str, str, str, str]
def param_table(tensors: dict[str, torch.Tensor], with_indexer: bool, separate_shared: bool) -> list[int]: ...
class Ml4MonoKernel:
    def __init__(self, W: LayerWeights, samples: int, rank: int=0, npes: int=1, group=None, topk: int=2048, launches_per_step: int=1, with_indexer: bool=False, index_max_seq: int=4096, indexer_cp: bool=False, *, index_request_width: int | None=None, index_page_size: int=16, index_block_table_stride: int | None=None, index_cache_dtype: str='bf16', attention_weight: AttentionWeight | str=..., kv_cache_layout: KvCacheLayout | str=..., kv_cache_dtype: str='bf16', prepared_weights: dict[str, torch.Tensor] | None=None, runtime: Ml4MonoKernel | None=None, dcp_size: int=1, native_fp4_mfma: bool=False, rope_dtype: str='fp32', shared_indices: bool=False, separate_shared: bool=False, fail_stop: bool=False): ...
    @property
    def fault_word(self) -> torch.Tensor | None: ...
    def debug(self, name: str, shape, dtype=..., pairs=True, bf2=False) -> torch.Tensor: ...
    def forward(self, h, cur_pos, kv_cache, pe_cache, indices, cos, sin, x_out=None, layer=0, advance=True, index_cache=None, block_tables=None, positions=None, slot_mapping=None, sparse_kv_indptr=None): ...
    def advance_step(self): ...
    def close(self): ...
    def __enter__(self): ...
    def __exit__(self, exc_type, exc_value, traceback): ...
    def intermediates(self): ...
    W: LayerWeights
    S: int
    rank: int
    npes: int
    topk: int
    shared_indices: bool
    separate_shared: bool
    launches_per_step: int
    with_indexer: bool
    index_max_seq: int
    index_request_width: int
    index_page_size: int
    index_cache_dtype: str
    index_block_table_stride: int
    attention_weight: AttentionWeight
    kv_cache_layout: KvCacheLayout
    rope_dtype: str
    kv_cache_dtype: str
    dcp_size: int
    output_heads: int
    indexer_cp: bool
    expert_mxfp4: bool
    atom_experts: bool
    native_fp4_mfma: bool
    packed: dict[str, Tensor]
    scr_layout: Any
    sym_layout: Any
    identity_block_tables: Tensor | None
    stages: Any
    index_params: Tensor | Any
    _owns_runtime: bool
    scratch: Tensor | Any
    step: Tensor | Any
    fault_offset: int | None
    peer_buffer: SymmetricPeerBuffer
    sym_storage: Tensor
    sym: int
    peers: Tensor
    launch: Any
__all__ = ['Ml4MonoKernel']
