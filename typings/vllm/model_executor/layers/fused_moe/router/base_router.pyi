# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from abc import abstractmethod
from collections.abc import Callable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.eplb.eplb_state import EplbLayerState
from vllm.model_executor.layers.fused_moe.router.fused_moe_router import FusedMoERouter
from vllm.triton_utils import tl, triton
@triton.jit
def _eplb_map_and_record_i32_kernel(
    topk_ids_ptr: Any,
    logical_replica_count_ptr: Any,
    logical_to_physical_ptr: Any,
    out_ids_ptr: Any,
    out_ptr: Any,
    record_enabled_ptr: Any,
    num_unpadded_tokens_ptr: Any,
    num_logical_experts: Any,
    map_slots: Any,
    out_size: Any,
    numel: Any,
    num_active_experts: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def _eplb_map_and_record_triton(
    topk_ids: torch.Tensor,
    logical_to_physical_map: torch.Tensor,
    logical_replica_count: torch.Tensor,
    expert_load_view: torch.Tensor,
    record_enabled: torch.Tensor,
    num_unpadded_tokens: torch.Tensor | None,
) -> torch.Tensor: ...
def eplb_map_to_physical_and_record(
    topk_ids: torch.Tensor,
    expert_load_view: torch.Tensor,
    logical_to_physical_map: torch.Tensor,
    logical_replica_count: torch.Tensor,
    record_enabled: torch.Tensor,
    num_unpadded_tokens: torch.Tensor | None = None,
) -> torch.Tensor: ...
def get_moe_padding_mask(num_tokens: int) -> torch.Tensor | None: ...
class BaseRouter(FusedMoERouter):
    def __init__(
        self,
        top_k: int,
        global_num_experts: int,
        eplb_state: EplbLayerState | None = None,
    ) -> None: ...
    def set_capture_fn(self, capture_fn: Callable[[torch.Tensor], None] | None) -> None: ...
    def _validate_eplb_state(self) -> None: ...
    def _apply_eplb_mapping(self, topk_ids: torch.Tensor) -> torch.Tensor: ...
    def _convert_indices_dtype(
        self,
        topk_ids: torch.Tensor,
        indices_type: torch.dtype | None,
    ) -> torch.Tensor: ...
    @abstractmethod
    def _compute_routing(
        self,
        hidden_states: torch.Tensor,
        router_logits: torch.Tensor,
        indices_type: torch.dtype | None,
        *,
        input_ids: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _select_experts(
        self,
        hidden_states: torch.Tensor,
        router_logits: torch.Tensor,
        topk_indices_dtype: torch.dtype | None = None,
        *,
        input_ids: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    top_k: int
    global_num_experts: int
    capture_fn: Callable[[Tensor], None] | None
