# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from collections.abc import Callable
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
SharedExpertQuantizer = Callable[[torch.Tensor], tuple[torch.Tensor, torch.Tensor]]
def _param_stem(shard_id: str) -> str: ...
class OnlineSharedExpertLoader:
    def __init__(
        self,
        quant_config: Any,
        online_config: Any,
        quant_method: Any,
        shared_expert_prefix: str | None,
        num_logical_experts: int,
        num_fused_shared_experts: int,
    ) -> None: ...
    def _get_shared_target_key(self, online_config: Any) -> QuantKey | None: ...
    def create_staging(
        self,
        layer: torch.nn.Module,
        params_dtype: torch.dtype,
        **extra_weight_attrs: Any,
    ) -> None: ...
    def dequantize_staging(self, layer: torch.nn.Module) -> tuple[torch.Tensor, torch.Tensor]: ...
    def release_staging(self, layer: torch.nn.Module) -> None: ...
    def finalize(self, layer: torch.nn.Module) -> None: ...
    def is_fused_shared_expert(self, global_expert_id: int) -> bool: ...
    @staticmethod
    def _staging_param_name(weight_name: str, shard_id: str) -> str | None: ...
    def redirect_param_name(self, param_name: str, shard_id: str, expert_id: int) -> str: ...
    def redirect_mapping(
        self,
        mapping: list[tuple[str, str, int, str]],
    ) -> list[tuple[str, str, int, str]]: ...
    def load(
        self,
        layer: Any,
        param: torch.nn.Parameter,
        loaded_weight: torch.Tensor,
        weight_name: str,
        shard_id: str,
        global_expert_id: int,
        expert_id: int,
    ) -> tuple[torch.nn.Parameter, int, bool | None]: ...
    shared_expert_prefix: str | None
    num_logical_experts: int
    num_fused_shared_experts: int
    routed_requantized: bool
    stages_shared_experts: bool
    quantizer: SharedExpertQuantizer | None
    stored_key: QuantKey | None
    staging_parameters: dict[str, Parameter]
