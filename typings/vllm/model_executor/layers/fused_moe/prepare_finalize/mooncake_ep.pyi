# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Callable
import torch  # type: ignore[import-not-found, import-untyped]
import vllm.model_executor.layers.fused_moe.modular_kernel as mk
from vllm.model_executor.layers.fused_moe.config import FusedMoEQuantConfig
MOONCAKE_EP_QUANT_BLOCK_SHAPE: list[int]
class MooncakeEPPrepareAndFinalize(mk.FusedMoEPrepareAndFinalizeModular):
    def __init__(
        self,
        buffer: Any,
        max_tokens_per_rank: int,
        num_dispatchers: int,
        expert_capacity: int,
        use_fp8_dispatch: bool = False,
        global_to_physical: torch.Tensor | None = None,
    ) -> None: ...
    def num_dispatchers(self) -> int: ...
    def output_is_reduced(self) -> bool: ...
    @property
    def activation_format(self) -> mk.FusedMoEActivationFormat: ...
    def max_num_tokens_per_rank(self) -> int | None: ...
    def topk_indices_dtype(self) -> torch.dtype | None: ...
    def supports_async(self) -> bool: ...
    def _map_global_to_physical_ids(self, topk_ids: torch.Tensor) -> torch.Tensor: ...
    def _check_supported(self, a1: torch.Tensor, quant_config: FusedMoEQuantConfig) -> None: ...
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
        output: Any,
        fused_expert_output: Any,
        topk_weights: Any,
        topk_ids: Any,
        apply_router_weight_on_input: Any,
        weight_and_reduce_impl: Any,
    ) -> tuple[Callable[..., Any], Callable[..., Any]]: ...
    def finalize(
        self,
        output: Any,
        fused_expert_output: Any,
        topk_weights: Any,
        topk_ids: Any,
        apply_router_weight_on_input: Any,
        weight_and_reduce_impl: Any,
    ) -> None: ...
    buffer: Any
    max_tokens_per_rank: int
    num_dispatchers_: int
    expert_capacity: int
    use_fp8_dispatch: bool
    global_to_physical: Tensor | None
    handles: list[tuple[Any, ...] | None]
