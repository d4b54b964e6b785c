# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Callable
import nixl_ep  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
import vllm.model_executor.layers.fused_moe.modular_kernel as mk
from vllm.model_executor.layers.fused_moe.config import FusedMoEQuantConfig
logger: _VllmLogger
NIXL_EP_QUANT_BLOCK_SIZE: int
NIXL_EP_QUANT_BLOCK_SHAPE: list[int]
NIXL_EP_TOPK_INDICES_DTYPE: Any | dtype
def dequant_fp8(expert_x_fp8: torch.Tensor, expert_x_scales: torch.Tensor) -> torch.Tensor: ...
class NixlEPPrepareAndFinalize(mk.FusedMoEPrepareAndFinalizeModular):
    SUPPORTED_HIDDEN_SIZES: list[int] = ...
    @staticmethod
    def maybe_roundup_layer_hidden_size(hidden_size: int) -> int: ...
    def __init__(
        self,
        buffer: nixl_ep.Buffer,
        max_tokens_per_rank: int,
        num_dispatchers: int,
        expert_capacity: int,
        use_fp8_dispatch: bool = False,
        global_to_physical: torch.Tensor | None = None,
        physical_to_global: torch.Tensor | None = None,
        local_expert_global_ids: torch.Tensor | None = None,
    ) -> None: ...
    def post_init_setup(self, fused_experts: mk.FusedMoEExperts) -> None: ...
    def num_dispatchers(self) -> int: ...
    def output_is_reduced(self) -> bool: ...
    @property
    def activation_format(self) -> mk.FusedMoEActivationFormat: ...
    def max_num_tokens_per_rank(self) -> int | None: ...
    def topk_indices_dtype(self) -> torch.dtype | None: ...
    def _map_global_to_physical_ids(self, topk_ids: torch.Tensor) -> torch.Tensor: ...
    def _do_quant(
        self,
        x: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
        a1_dtype: torch.dtype,
        quant_config: FusedMoEQuantConfig,
        expert_num_tokens: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def supports_async(self) -> bool: ...
    def prepare_async(
        self,
        a1: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        num_experts: int,
        expert_map: torch.Tensor | None,
        apply_router_weight_on_input: bool,
        quant_config: FusedMoEQuantConfig,
        defer_input_quant: bool = False,
    ) -> tuple[Callable[..., Any], mk.ReceiverType]: ...
    def _receiver(
        self,
        expert_x: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
        expert_num_tokens: torch.Tensor,
        a1_scale: torch.Tensor | None,
        a1_dtype: torch.dtype,
        quant_config: FusedMoEQuantConfig,
    ) -> mk.PrepareResultType: ...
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
    def _finalize(
        self,
        output: torch.Tensor,
        fused_expert_output: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        apply_router_weight_on_input: bool,
        weight_and_reduce_impl: mk.TopKWeightAndReduce,
        do_async: bool,
    ) -> tuple[Callable[..., Any], Callable[..., Any]]: ...
    def finalize_async(
        self,
        output: torch.Tensor,
        fused_expert_output: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        apply_router_weight_on_input: bool,
        weight_and_reduce_impl: mk.TopKWeightAndReduce,
    ) -> tuple[Callable[..., Any], Callable[..., Any]]: ...
    def finalize(
        self,
        output: torch.Tensor,
        fused_expert_output: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        apply_router_weight_on_input: bool,
        weight_and_reduce_impl: mk.TopKWeightAndReduce,
    ) -> None: ...
    buffer: nixl_ep.Buffer
    max_tokens_per_rank: int
    use_fp8_dispatch: bool
    handles: list[tuple[Any, ...] | None]
    num_dispatchers_: int
    expert_capacity: int
    global_to_physical: Tensor | None
    physical_to_global: Tensor | None
    local_expert_global_ids: Tensor | None
    use_ue8m0_dispatch: bool
