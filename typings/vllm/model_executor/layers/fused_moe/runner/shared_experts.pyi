# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Callable
from enum import IntEnum
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig
logger: _VllmLogger
class SharedExpertsOrder(IntEnum):
    NONE = (0,)
    NO_OVERLAP = (1,)
    MK_INTERNAL_OVERLAPPED = (2,)
    MULTI_STREAM_OVERLAPPED = (3,)
class SharedExperts(torch.nn.Module):
    def __init__(
        self,
        layer: torch.nn.Module,
        moe_config: FusedMoEConfig,
        enable_dbo: bool,
        mk_can_overlap_shared_experts: Callable[[], bool],
    ) -> None: ...
    def _set_moe_config(self, new_moe_config: FusedMoEConfig) -> None: ...
    @property
    def _disable_shared_experts_overlap(self) -> bool: ...
    def _determine_shared_experts_order(
        self,
        hidden_states: torch.Tensor,
    ) -> SharedExpertsOrder: ...
    def maybe_forward_async(self, shared_experts_input: torch.Tensor) -> bool: ...
    def wait(self) -> None: ...
    @property
    def _output_idx(self) -> int: ...
    @property
    def output(self) -> torch.Tensor: ...
    def forward(self, shared_experts_input: torch.Tensor, order: SharedExpertsOrder) -> None: ...
    enable_dbo: bool
    _output: list[Tensor | None]
    _layer: Module
    _moe_config: FusedMoEConfig
    _mk_can_overlap_shared_experts: Callable[[], bool]
    _lora_fully_sharded: bool
    _stream: Stream | None
    _input_ready_event: list[Event]
    _output_ready_event: list[Event]
    moe_config: FusedMoEConfig
