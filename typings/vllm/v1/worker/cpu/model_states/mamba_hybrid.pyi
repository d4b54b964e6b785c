# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.config.cache import CacheConfig
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.mamba.mamba_utils import MambaStateCopyFuncsByType
from vllm.v1.core.sched.output import NewRequestData
from vllm.v1.kv_cache_interface import KVCacheConfig, KVCacheGroup, MambaSpec
from vllm.v1.worker.cpu.block_table import CPUBlockTables
from vllm.v1.worker.cpu.encoder_cache import EncoderCache
from vllm.v1.worker.cpu.input_batch import InputBatch
from vllm.v1.worker.cpu.model_states.default import DefaultModelState
def _get_mamba_spec(kv_cache_group: KVCacheGroup, layer_name: str) -> MambaSpec: ...
class MambaHybridModelState(DefaultModelState):
    def __init__(
        self,
        vllm_config: VllmConfig,
        model: nn.Module,
        encoder_cache: EncoderCache | None,
        device: torch.device,
    ) -> None: ...
    def add_request(self, req_index: int, new_req_data: NewRequestData) -> None: ...
    def initialize_kv_cache(
        self,
        kv_cache_config: KVCacheConfig,
        block_tables: CPUBlockTables,
    ) -> None: ...
    def preprocess_state(
        self,
        input_batch: InputBatch,
        block_tables: tuple[torch.Tensor, ...],
        kv_cache_config: KVCacheConfig,
        num_computed_tokens: torch.Tensor,
    ) -> None: ...
    cache_config: CacheConfig
    prefix_caching: bool
    _mamba_state_idx: Tensor
    _mamba_state_copy_funcs: MambaStateCopyFuncsByType | None
