# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
import vllm.model_executor.layers.fused_moe.modular_kernel as mk
from vllm.model_executor.layers.fused_moe.config import FusedMoEQuantConfig
MOONEP_DEFAULT_NUM_PREFETCH_SLOTS: int
MOONEP_DEFAULT_TOKEN_PADDING: int
MOONEP_DEFAULT_NUM_SMS: int
MOONEP_WEIGHT_TILE: int
class MoonEPExpertWeightLayout(NamedTuple):
    full_gate_weight: torch.Tensor
    full_up_weight: torch.Tensor
    full_down_weight: torch.Tensor
    num_prefetch_slots: int
def make_moonep_weight_layout(
    w13_weight: torch.Tensor,
    w2_weight: torch.Tensor,
    num_prefetch_slots: int,
) -> MoonEPExpertWeightLayout: ...
def gather_moonep_weight_layout(
    w13_local: torch.Tensor,
    w2_local: torch.Tensor,
    num_global_experts: int,
    num_prefetch_slots: int,
) -> MoonEPExpertWeightLayout: ...
MOONEP_MIN_DISPATCH_TOKENS: int
class MoonEPBufferPool:
    def __init__(self, buffer_kwargs: dict[str, Any], max_tokens_per_rank: int) -> None: ...
    def capacity_for(self, num_tokens: int) -> int: ...
    def get(self, num_tokens: int) -> tuple[int, Any]: ...
    def destroy(self) -> None: ...
    _kwargs: dict[str, Any]
    max_tokens_per_rank: int
    _buffers: dict[int, Any]
class MoonEPPrepareAndFinalize(mk.FusedMoEPrepareAndFinalizeModular):
    def __init__(
        self,
        buffer_pool: MoonEPBufferPool,
        max_tokens_per_rank: int,
        num_dispatchers: int,
        num_global_experts: int,
        weight_layout: MoonEPExpertWeightLayout | None = None,
    ) -> None: ...
    def post_init_setup(self, fused_experts: mk.FusedMoEExperts) -> None: ...
    def _resolve_weight_layout(self) -> MoonEPExpertWeightLayout: ...
    @property
    def num_dispatched_slots(self) -> int: ...
    def num_dispatchers(self) -> int: ...
    def output_is_reduced(self) -> bool: ...
    @property
    def activation_format(self) -> mk.FusedMoEActivationFormat: ...
    def max_num_tokens_per_rank(self) -> int | None: ...
    def topk_indices_dtype(self) -> torch.dtype | None: ...
    def supports_async(self) -> bool: ...
    @property
    def cu_seqlens(self) -> torch.Tensor: ...
    @property
    def plan(self) -> Any: ...
    def _pad_to_capacity(
        self,
        a1: torch.Tensor,
        topk_ids: torch.Tensor,
        topk_weights: torch.Tensor,
        capacity: int,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, int]: ...
    def prepare(
        self,
        a1: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        num_experts: int,
        expert_map: torch.Tensor | None,
        apply_router_weight_on_input: bool,
        quant_config: FusedMoEQuantConfig,
        defer_input_quant: bool = False,
    ) -> mk.PrepareResultType: ...
    def finalize(
        self,
        output: torch.Tensor,
        fused_expert_output: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        apply_router_weight_on_input: bool,
        weight_and_reduce_impl: mk.TopKWeightAndReduce,
    ) -> None: ...
    buffer_pool: MoonEPBufferPool
    max_tokens_per_rank: int
    num_dispatchers_: int
    num_global_experts: int
    weight_layout: MoonEPExpertWeightLayout | None
    _fused_experts: Any
    _plan: Any
    _cu_seqlens: Tensor | None
    _num_tokens: int
    _buffer: Any
