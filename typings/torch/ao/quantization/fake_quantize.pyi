# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.jit
from torch import Tensor
from torch.ao.quantization.observer import _PartialWrapper
from abc import ABC, abstractmethod
from typing import Any
import torch
from torch.nn import Module
def _is_per_channel(qscheme: torch.qscheme) -> bool: ...
def _is_per_tensor(qscheme: torch.qscheme) -> bool: ...
def _is_symmetric_quant(qscheme: torch.qscheme) -> bool: ...
def _is_float_qparams(qscheme: torch.qscheme) -> bool: ...
class FakeQuantizeBase(ABC, Module):
    fake_quant_enabled: torch.Tensor
    observer_enabled: torch.Tensor
    def __init__(self) -> None: ...
    @abstractmethod
    def forward(self, x: Any) -> Any: ...
    @abstractmethod
    def calculate_qparams(self, **kwargs: Any) -> Any: ...
    @torch.jit.export
    def enable_fake_quant(self, enabled: bool = True) -> None: ...
    @torch.jit.export
    def disable_fake_quant(self) -> None: ...
    @torch.jit.export
    def enable_observer(self, enabled: bool = True) -> None: ...
    @torch.jit.export
    def disable_observer(self) -> None: ...
    @classmethod
    def with_args(cls, **kwargs: Any) -> _PartialWrapper: ...
class FakeQuantize(FakeQuantizeBase):
    scale: torch.Tensor
    zero_point: torch.Tensor
    def __init__(
        self,
        observer: Any = ...,
        quant_min: Any = None,
        quant_max: Any = None,
        is_dynamic: Any = False,
        **observer_kwargs: Any,
    ) -> None: ...
    @torch.jit.export
    def calculate_qparams(self) -> Any: ...  # type: ignore[override]
    def forward(self, X: Any) -> Any: ...
    @torch.jit.export
    def extra_repr(self) -> str: ...
    def _save_to_state_dict(self, destination: Any, prefix: Any, keep_vars: Any) -> None: ...
    def _load_from_state_dict(
        self,
        state_dict: Any,
        prefix: Any,
        local_metadata: Any,
        strict: Any,
        missing_keys: Any,
        unexpected_keys: Any,
        error_msgs: Any,
    ) -> None: ...
    activation_post_process: Any
    quant_min: Any
    quant_max: Any
    is_dynamic: Any
    dtype: Any
    qscheme: Any
    ch_axis: Any | int
    is_per_channel: bool
class FixedQParamsFakeQuantize(FakeQuantize):
    def __init__(self, observer: Any) -> None: ...
    @torch.jit.export
    def calculate_qparams(self) -> tuple[Tensor, Tensor]: ...  # type: ignore[override]
    @torch.jit.export
    def extra_repr(self) -> str: ...
    _observer_ctr: Any
class FusedMovingAvgObsFakeQuantize(FakeQuantize):
    def __init__(
        self,
        observer: Any = ...,
        quant_min: int = 0,
        quant_max: int = 255,
        **observer_kwargs: Any,
    ) -> None: ...
    @torch.jit.export
    def calculate_qparams(self) -> tuple[torch.Tensor, torch.Tensor]: ...  # type: ignore[override]
    @torch.jit.export
    def extra_repr(self) -> str: ...
    def forward(self, X: torch.Tensor) -> torch.Tensor: ...
    is_symmetric_quant: bool
default_fake_quant: Any
default_weight_fake_quant: Any
default_dynamic_fake_quant: Any
default_fixed_qparams_range_neg1to1_fake_quant: Any
default_fixed_qparams_range_0to1_fake_quant: Any
default_symmetric_fixed_qparams_fake_quant: Any
default_affine_fixed_qparams_fake_quant: Any
default_per_channel_weight_fake_quant: Any
default_embedding_fake_quant: Any
default_embedding_fake_quant_4bit: Any
default_histogram_fake_quant: Any
default_fused_act_fake_quant: Any
default_fused_wt_fake_quant: Any
default_fused_per_channel_wt_fake_quant: Any
fused_wt_fake_quant_range_neg_127_to_127: Any
fused_per_channel_wt_fake_quant_range_neg_127_to_127: Any
def _is_fake_quant_script_module(mod: Any) -> Any: ...
def disable_fake_quant(mod: Any) -> None: ...
def enable_fake_quant(mod: Any) -> None: ...
def disable_observer(mod: Any) -> None: ...
def enable_observer(mod: Any) -> None: ...
__all__ = [
    'FakeQuantizeBase',
    'FakeQuantize',
    'FixedQParamsFakeQuantize',
    'FusedMovingAvgObsFakeQuantize',
    'disable_fake_quant',
    'disable_observer',
    'enable_fake_quant',
    'enable_observer',
    'default_fake_quant',
    'default_weight_fake_quant',
    'default_dynamic_fake_quant',
    'default_fixed_qparams_range_neg1to1_fake_quant',
    'default_fixed_qparams_range_0to1_fake_quant',
    'default_symmetric_fixed_qparams_fake_quant',
    'default_affine_fixed_qparams_fake_quant',
    'default_per_channel_weight_fake_quant',
    'default_embedding_fake_quant',
    'default_embedding_fake_quant_4bit',
    'default_histogram_fake_quant',
    'default_fused_act_fake_quant',
    'default_fused_wt_fake_quant',
    'default_fused_per_channel_wt_fake_quant',
    'fused_wt_fake_quant_range_neg_127_to_127',
    'fused_per_channel_wt_fake_quant_range_neg_127_to_127',
]
