# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.linear import ColumnParallelLinear, RowParallelLinear
from vllm.model_executor.layers.quantization import QuantizationConfig
class InklingDenseMLP(nn.Module):
    def __init__(
        self,
        hidden_size: int,
        intermediate_size: int,
        *,
        use_global_scale: bool = False,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    gate_up_proj: ColumnParallelLinear
    down_proj: RowParallelLinear
    global_scale: Parameter | Any
