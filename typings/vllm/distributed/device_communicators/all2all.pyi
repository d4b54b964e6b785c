# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from typing import Literal
from _thread import RLock
from vllm.logger import _VllmLogger
from collections.abc import Generator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.device_communicators.base_device_communicator import All2AllManagerBase, Cache
from flashinfer.fused_moe import QuantFormat  # type: ignore[attr-defined, import-not-found, import-untyped]
from flashinfer.moe_ep import NVLinkOneSidedAlltoAll, NVLinkTwoSidedAlltoAll  # type: ignore[attr-defined, import-not-found, import-untyped]
logger: _VllmLogger
class PassThroughAll2AllManager(All2AllManagerBase):
    def get_handle(self, kwargs: Any) -> Any: ...
class AgRsAll2AllManager(All2AllManagerBase):
    def __init__(self, cpu_group: Any, tcp_store_group: Any = None) -> None: ...
    def _get_comm_group(self, is_sequence_parallel: bool) -> Any: ...
    def _get_sizes(self, num_local_tokens: int, comm_group: Any) -> list[int]: ...
    def dispatch_router_logits(
        self,
        hidden_states: torch.Tensor,
        router_logits: torch.Tensor,
        is_sequence_parallel: bool = False,
        extra_tensors: list[torch.Tensor] | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor] | tuple[torch.Tensor, torch.Tensor, list[torch.Tensor]]: ...
    def dispatch(
        self,
        hidden_states: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        is_sequence_parallel: bool = False,
        extra_tensors: list[torch.Tensor] | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor] | tuple[torch.Tensor, torch.Tensor, torch.Tensor, list[torch.Tensor]]: ...
    def combine(
        self,
        hidden_states: torch.Tensor,
        is_sequence_parallel: bool = False,
    ) -> torch.Tensor: ...
    def allocate_combine_input(
        self,
        shape: tuple[int, ...],
        dtype: torch.dtype,
        device: torch.device,
        is_sequence_parallel: bool = False,
    ) -> torch.Tensor | None: ...
    def combine_into_output(
        self,
        hidden_states: torch.Tensor,
        output: torch.Tensor,
        is_sequence_parallel: bool = False,
    ) -> torch.Tensor: ...
    def destroy(self) -> Any: ...
    use_ep: bool
class DeepEPAll2AllManagerBase(All2AllManagerBase):
    def __init__(self, cpu_group: Any, tcp_store_group: Any = None) -> None: ...
    def get_handle(self, kwargs: Any) -> Any: ...
    def dispatch_router_logits(
        self,
        hidden_states: torch.Tensor,
        router_logits: torch.Tensor,
        is_sequence_parallel: bool = False,
        extra_tensors: list[torch.Tensor] | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def dispatch(
        self,
        hidden_states: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        is_sequence_parallel: bool = False,
        extra_tensors: list[torch.Tensor] | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor] | tuple[torch.Tensor, torch.Tensor, torch.Tensor, list[torch.Tensor]]: ...
    def combine(
        self,
        hidden_states: torch.Tensor,
        is_sequence_parallel: bool = False,
    ) -> torch.Tensor: ...
    def destroy(self) -> None: ...
    handle_cache: Cache
    num_sms: int
class DeepEPHTAll2AllManager(DeepEPAll2AllManagerBase):
    def __init__(self, cpu_group: Any, tcp_store_group: Any = None) -> None: ...
    def _make_all2all_kwargs(self) -> dict[Any, Any]: ...
    def get_handle(self, kwargs: Any) -> Any: ...
    def set_num_sms(self, num_sms: int) -> None: ...
class DeepEPLLAll2AllManager(DeepEPAll2AllManagerBase):
    _buffer: Any = None
    _mask: torch.Tensor | None = None
    _last_mask: torch.Tensor | None = None
    def __init__(self, cpu_group: Any, tcp_store_group: Any = None) -> None: ...
    def _make_all2all_kwargs(
        self,
        max_num_tokens_per_dp_rank: int,
        token_hidden_size: int,
        num_ep_ranks: int,
        num_global_experts: int,
        num_local_experts: int,
    ) -> dict[Any, Any]: ...
    def get_handle(self, kwargs: Any) -> Any: ...
    def max_sms_used(self) -> int | None: ...
    def query_active_mask(self) -> torch.Tensor: ...
    def query_fault(self) -> torch.Tensor: ...
    def clean_buffers(self) -> None: ...
    def update_mask(self, rank: int, masked: bool = True) -> None: ...
@dataclass(slots=True)
class _NixlEPBufferState:
    buffer: Any
    max_num_ep_ranks: int
    connected_ep_size: int
    active_ep_size: int
class NixlEPAll2AllManager(All2AllManagerBase):
    _buffer: _NixlEPBufferState | None = None
    _lock: RLock = ...
    _mask: torch.Tensor | None = None
    _last_mask: torch.Tensor | None = None
    def __init__(self, cpu_group: Any, tcp_store_group: Any = None) -> None: ...
    @property
    def max_num_ep_ranks(self) -> int: ...
    def _init_buffer(
        self,
        max_num_tokens_per_dp_rank: int,
        token_hidden_size: int,
        num_experts_per_rank: int,
    ) -> None: ...
    def _connect_to_ep_size(self, ep_size: int, *, make_active: bool) -> None: ...
    def _disconnect_to_ep_size(self, ep_size: int) -> None: ...
    def _unmask_connected_ranks(self, target_ep_size: int) -> None: ...
    def _stage_ep_size(self) -> None: ...
    def stage_ep_size(self) -> None: ...
    def commit_ep_size(self) -> None: ...
    @contextmanager
    def mask_remote_ranks(self) -> Generator[None]: ...
    def get_handle(self, kwargs: Any) -> Any: ...
    def dispatch(
        self,
        hidden_states: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        is_sequence_parallel: bool = False,
        extra_tensors: list[torch.Tensor] | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor] | tuple[torch.Tensor, torch.Tensor, torch.Tensor, list[torch.Tensor]]: ...
    def combine(
        self,
        hidden_states: torch.Tensor,
        is_sequence_parallel: bool = False,
    ) -> torch.Tensor: ...
    def destroy(self) -> None: ...
    def max_sms_used(self) -> int | None: ...
    def query_active_mask(self) -> torch.Tensor: ...
    def query_fault(self) -> torch.Tensor: ...
    def clean_buffers(self) -> None: ...
    def update_mask(self, rank: int, masked: bool = True) -> None: ...
class FlashInferNVLinkTwoSidedManager(All2AllManagerBase):
    rank: int
    world_size: int
    def __init__(self, cpu_group: Any, tcp_store_group: Any = None) -> None: ...
    def get_communication(
        self,
        max_num_tokens: int,
        top_k: int,
        num_experts: int,
        hidden_size: int,
    ) -> NVLinkTwoSidedAlltoAll: ...
    def get_handle(self, kwargs: Any) -> Self: ...
    def cleanup(self) -> None: ...
    communications: dict[tuple[int, ...], NVLinkTwoSidedAlltoAll]
def _require_single_node_without_mnnvl() -> None: ...
class FlashInferNVLinkOneSidedManager(All2AllManagerBase):
    def __init__(self, cpu_group: Any) -> None: ...
    def initialize(
        self,
        max_num_tokens: int,
        top_k: int,
        num_experts: int,
        hidden_size: int,
        dispatch_format: QuantFormat | None = None,
        extra_payload_bytes_per_token: int = 0,
    ) -> None: ...
    def get_communication(self) -> NVLinkOneSidedAlltoAll: ...
    def get_handle(self, kwargs: Any) -> Self: ...
    def cleanup(self) -> None: ...
    def checkpoint_prepare(self) -> None: ...
    def checkpoint_restore(self) -> None: ...
    initialized: bool
    communication: NVLinkOneSidedAlltoAll | None
    top_k: int
    num_experts: int
class MoriAll2AllManager(All2AllManagerBase):
    def __init__(
        self,
        cpu_group: Any,
        all2all_backend: Literal['mori_high_throughput', 'mori_low_latency', 'mori'],
    ) -> None: ...
    def _make_all2all_kwargs(
        self,
        rank: int,
        num_ep_ranks: int,
        input_dtype: torch.dtype,
        quant_dtype: torch.dtype,
        token_hidden_size: int,
        scale_dim: int,
        scale_type_size: int,
        max_num_tokens_per_dp_rank: int,
        num_local_experts: int,
        num_experts_per_token: int,
    ) -> Any: ...
    def _make_handle(self, **kwargs: Any) -> Any: ...
    def get_handle(self, kwargs: Any) -> Any: ...
    _all2all_backend: str
    handle_cache: Cache
def _mori_epv2_arena_bytes(cfg: Any) -> int: ...
_MORI_EPV2_WINDOW_ALIGN: int
@dataclass(slots=True)
class _MoriEPv2Window:
    comm: Any
    free_bytes: int
class MoriEPv2All2AllManager(All2AllManagerBase):
    def __init__(self, cpu_group: Any) -> None: ...
    def _open_window(self, nbytes: int) -> _MoriEPv2Window: ...
    def _make_handle(self, **kwargs: Any) -> Any: ...
    def get_handle(self, kwargs: Any) -> Any: ...
    def destroy(self) -> None: ...
    _windows: list[_MoriEPv2Window]
    _ops: list[Any]
    handle_cache: Cache
class DeepEPV2All2AllManager(All2AllManagerBase):
    def __init__(
        self,
        cpu_group: Any,
        tcp_store_group: Any = None,
        device_group: Any = None,
    ) -> None: ...
    def _make_all2all_kwargs(
        self,
        num_max_tokens_per_rank: int,
        hidden: int,
        num_topk: int,
        use_fp8_dispatch: bool,
    ) -> dict[Any, Any]: ...
    def _check_gin_support(self, group: Any) -> None: ...
    def get_handle(self, kwargs: Any) -> Any: ...
    def max_sms_used(self) -> int | None: ...
    def destroy(self) -> None: ...
    _device_group: Any
    handle_cache: Cache
    _num_sms: int | None
    _gin_checked: bool
class MoonEPAll2AllManager(All2AllManagerBase):
    def __init__(
        self,
        cpu_group: Any,
        tcp_store_group: Any = None,
        device_group: Any = None,
    ) -> None: ...
    def _make_buffer_kwargs(
        self,
        max_num_tokens_per_dp_rank: int,
        token_hidden_size: int,
        num_topk: int,
        num_global_experts: int,
        num_prefetch_slots: int,
        token_padding: int,
        num_sms: int,
    ) -> dict[Any, Any]: ...
    def get_handle(self, kwargs: Any) -> Any: ...
    def destroy(self) -> None: ...
    _device_group: Any
    handle_cache: Cache
