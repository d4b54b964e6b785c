# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import dtype  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.model_executor.layers.linear import ColumnParallelLinear
class DeepseekV4GroupedWoA(ColumnParallelLinear):
    def __init__(
        self,
        input_size: int,
        output_size: int,
        *,
        n_groups: int,
        bias: bool = ...,
        gather_output: bool = ...,
        skip_bias_add: bool = ...,
        params_dtype: dtype | None = ...,
        quant_config: QuantizationConfig | None = ...,
        prefix: str = ...,
        return_bias: bool = ...,
        disable_tp: bool = ...,
        tp_rank: int | None = ...,
        tp_size: int | None = ...,
    ) -> None: ...
    def grouped_input(
        self,
        o: torch.Tensor,
        positions: torch.Tensor,
        cos_sin_cache: torch.Tensor,
        *,
        n_groups: int,
        heads_per_group: int,
        nope_dim: int,
        rope_dim: int,
    ) -> torch.Tensor: ...
    def grouped_forward(
        self,
        o: torch.Tensor | QuantizedActivation,
        positions: torch.Tensor,
        cos_sin_cache: torch.Tensor,
        *,
        n_groups: int,
        heads_per_group: int,
        nope_dim: int,
        rope_dim: int,
        o_lora_rank: int,
        einsum_recipe: tuple[int, int, int],
        tma_aligned_scales: bool,
    ) -> torch.Tensor: ...
    n_local_groups: Any
