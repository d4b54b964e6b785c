# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, cast
from collections.abc import Callable
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config.compilation import CUDAGraphMode
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.worker.gpu.block_table import BlockTables
from vllm.v1.worker.gpu.cudagraph_utils import BatchExecutionDescriptor, CudaGraphManager
from vllm.v1.worker.gpu.input_batch import InputBuffers
from vllm.v1.worker.gpu.model_states.interface import ModelState
from vllm.v1.worker.utils import AttentionGroup
@dataclass(frozen=True)
class SpeculatorBatchDescriptor(BatchExecutionDescriptor):
    num_speculative_tokens: int = 0
    cg_mode = cast(CUDAGraphMode, ...)
    num_tokens = cast(int, ...)
    num_reqs = cast(int | None, ...)
    uniform_token_count = cast(int | None, ...)
    max_query_len = cast(int | None, ...)
    num_active_loras = cast(int, ...)
    num_ubatches = cast(int, ...)
class SpeculatorCudaGraphManager(CudaGraphManager):
    def specialize_spec_tokens(
        self,
        desc: BatchExecutionDescriptor,
        num_speculative_tokens: int,
    ) -> BatchExecutionDescriptor: ...
    def capture(  # type: ignore[override]
        self,
        forward_fn: Callable[..., Any],
        model_state: ModelState,
        input_buffers: InputBuffers,
        block_tables: BlockTables,
        attn_groups: list[list[AttentionGroup]],
        kv_cache_config: KVCacheConfig,
        progress_bar_desc: str = 'Capturing CUDA graphs',
        specialize_spec_tokens: bool = False,
        slot_mappings_buffer: torch.Tensor | None = None,
    ) -> None: ...
