# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.jit
from typing import Any
from torch._tensor import Tensor
import torch
from torch.ao.quantization.observer import ObserverBase
class ModelReportObserver(ObserverBase):
    epoch_activation_min: torch.Tensor
    epoch_activation_max: torch.Tensor
    min_val: torch.Tensor
    max_val: torch.Tensor
    comp_percentile: torch.Tensor
    average_percentile_ratio: torch.Tensor
    percentile_batches_tracked: torch.Tensor
    constant_channels: torch.Tensor
    def __init__(self, ch_axis: int = 1, comp_percentile: float = 0.9) -> None: ...
    def forward(self, x: Any) -> Any: ...
    def _calculate_range_stats(self, x_copy: Any) -> Any: ...
    def _calculate_min_max_stats(self, x_copy: Any) -> Any: ...
    def _calculate_percentile_stats(self, x_copy: Any) -> Any: ...
    @torch.jit.export
    def get_batch_to_epoch_ratio(self) -> Any: ...
    @torch.jit.export
    def reset_batch_and_epoch_values(self) -> None: ...
    @torch.jit.export
    def calculate_qparams(self) -> Any: ...
    num_batches_tracked: int
    average_batch_activation_range: Tensor
    ch_axis: int
