# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import CUDAGraphMode, ParallelConfig, VllmConfig
from vllm.v1.attention.backend import AttentionMetadata
from vllm.v1.worker.ubatch_utils import UBatchSlices
logger: _VllmLogger
track_batchsize: bool
last_logging_time: float
forward_start_time: float
batchsize_logging_interval: float
batchsize_forward_time: defaultdict[Any, Any]
@dataclass(frozen=True, slots=True)
class BatchDescriptor:
    num_tokens: int
    num_reqs: int | None = None
    uniform: bool = False
    num_active_loras: int = 0
def _compute_sp_num_tokens(
    num_tokens_across_dp_cpu: torch.Tensor,
    sequence_parallel_size: int,
    pcp_size: int = 1,
    use_ep: bool = True,
) -> list[int]: ...
@dataclass(slots=True)
class DPMetadata:
    num_tokens_across_dp_cpu: torch.Tensor
    local_sizes: list[int] | None = None
    @staticmethod
    def make(
        parallel_config: ParallelConfig,
        num_tokens: int,
        num_tokens_across_dp_cpu: torch.Tensor,
    ) -> DPMetadata: ...
    @contextmanager
    def sp_local_sizes(
        self,
        sequence_parallel_size: int,
        pcp_size: int = 1,
        use_ep: bool = False,
    ) -> Any: ...
    def get_chunk_sizes_across_dp_rank(self) -> list[int] | None: ...
    def cu_tokens_across_sp(self, sp_size: int) -> torch.Tensor: ...
@dataclass
class ForwardContext:
    no_compile_layers: dict[str, Any]
    attn_metadata: dict[str, AttentionMetadata] | list[dict[str, AttentionMetadata]]
    slot_mapping: dict[str, torch.Tensor] | list[dict[str, torch.Tensor]]
    dp_metadata: DPMetadata | None = None
    cudagraph_runtime_mode: CUDAGraphMode = ...
    batch_descriptor: BatchDescriptor | None = None
    ubatch_slices: UBatchSlices | None = None
    is_padding: torch.Tensor | None = None
    skip_compiled: bool = False
    all_moe_layers: list[str] | None = None
    moe_layer_index: int = 0
    additional_kwargs: dict[str, Any] = field(default_factory=dict)
    def __post_init__(self) -> None: ...
_forward_context: ForwardContext | None
def get_forward_context() -> ForwardContext: ...
def is_forward_context_available() -> bool: ...
def in_piecewise_cudagraph() -> bool: ...
def create_forward_context(
    attn_metadata: Any,
    vllm_config: VllmConfig,
    dp_metadata: DPMetadata | None = None,
    cudagraph_runtime_mode: CUDAGraphMode = ...,
    batch_descriptor: BatchDescriptor | None = None,
    ubatch_slices: UBatchSlices | None = None,
    slot_mapping: dict[str, torch.Tensor] | list[dict[str, torch.Tensor]] | None = None,
    additional_kwargs: dict[str, Any] | None = None,
    skip_compiled: bool = False,
    is_padding: torch.Tensor | None = None,
) -> ForwardContext: ...
@contextmanager
def override_forward_context(forward_context: ForwardContext | None) -> Any: ...
@contextmanager
def set_forward_context(
    attn_metadata: Any,
    vllm_config: VllmConfig,
    num_tokens: int | None = None,
    num_tokens_across_dp: torch.Tensor | None = None,
    cudagraph_runtime_mode: CUDAGraphMode = ...,
    batch_descriptor: BatchDescriptor | None = None,
    ubatch_slices: UBatchSlices | None = None,
    slot_mapping: dict[str, torch.Tensor] | list[dict[str, torch.Tensor]] | None = None,
    skip_compiled: bool = False,
    is_padding: torch.Tensor | None = None,
) -> Any: ...
