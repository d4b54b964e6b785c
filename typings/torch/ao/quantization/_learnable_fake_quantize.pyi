# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.ao
import torch.ao.quantization
import torch.jit
from typing import Any
import torch
from torch.nn.parameter import Parameter
class _LearnableFakeQuantize(torch.ao.quantization.FakeQuantizeBase):
    def __init__(self, observer, quant_min=0, quant_max=255, scale=1.0, zero_point=0.0, channel_len=-1, use_grad_scaling=False, **observer_kwargs): ...
    @torch.jit.export
    def enable_param_learning(self): ...
    @torch.jit.export
    def enable_static_estimate(self): ...
    @torch.jit.export
    def enable_static_observation(self): ...
    @torch.jit.export
    def toggle_observer_update(self, enabled=True): ...
    @torch.jit.export
    def enable_observer(self, enabled=True): ...
    @torch.jit.export
    def toggle_qparam_learning(self, enabled=True): ...
    @torch.jit.export
    def toggle_fake_quant(self, enabled=True): ...
    @torch.jit.export
    def observe_quant_params(self): ...
    @torch.jit.export
    def calculate_qparams(self): ...  # type: ignore[override]
    def forward(self, X): ...
    quant_min: Any
    quant_max: Any
    use_grad_scaling: Any
    scale: Parameter
    zero_point: Parameter
    activation_post_process: Any
    dtype: Any
    qscheme: Any
    ch_axis: Any | int
    bitwidth: int
__all__ = []
