# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.fx
import torch.jit
import torch.nn
from torch import Tensor
from torch._C import dtype
from abc import ABCMeta, abstractmethod
from typing import Any
import torch
import torch.nn as nn
from torch.fx import Node
class _PartialWrapper:
    def __init__(self, p: Any) -> None: ...
    def __call__(self, *args: Any, **keywords: Any) -> Any: ...
    def __repr__(self) -> Any: ...
    def with_args(self, **kwargs: Any) -> _PartialWrapper: ...
    def with_callable_args(self, **kwargs: Any) -> _PartialWrapper: ...
    p: Any
    callable_args: dict[Any, Any]
def _with_args(cls_or_self: Any, **kwargs: Any) -> _PartialWrapper: ...
def _with_callable_args(cls_or_self: Any, **kwargs: Any) -> Any: ...
ABC: Any
class ObserverBase(ABC, nn.Module):
    def __init__(self, dtype: Any, is_dynamic: bool = False) -> None: ...
    @abstractmethod
    def forward(self, x: Any) -> Any: ...
    @abstractmethod
    def calculate_qparams(self, **kwargs: Any) -> Any: ...
    with_args: classmethod[Any, ..., Any] = ...
    with_callable_args: classmethod[Any, ..., Any] = ...
    dtype: Any
    is_dynamic: bool
class UniformQuantizationObserverBase(ObserverBase, metaclass=ABCMeta):
    _version: int = ...
    eps: torch.Tensor
    def __init__(
        self,
        dtype: Any = ...,
        qscheme: Any = ...,
        reduce_range: Any = False,
        quant_min: Any = None,
        quant_max: Any = None,
        factory_kwargs: Any = None,
        eps: Any = ...,
        is_dynamic: Any = False,
        **kwargs: Any,
    ) -> None: ...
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
    @torch.jit.export
    def _validate_qmin_qmax(self, quant_min: int, quant_max: int) -> None: ...
    @torch.jit.export
    def _calculate_qparams(
        self,
        min_val: torch.Tensor,
        max_val: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    @torch.jit.export
    def reset_min_max_vals(self) -> Any: ...
    qscheme: Any
    reduce_range: Any
    has_customized_qrange: bool
    quant_min: int
    quant_max: int
_ObserverBase = UniformQuantizationObserverBase
class MinMaxObserver(UniformQuantizationObserverBase):
    min_val: torch.Tensor
    max_val: torch.Tensor
    def __init__(
        self,
        dtype: Any = ...,
        qscheme: Any = ...,
        reduce_range: Any = False,
        quant_min: Any = None,
        quant_max: Any = None,
        factory_kwargs: Any = None,
        eps: Any = ...,
        is_dynamic: Any = False,
        **kwargs: Any,
    ) -> None: ...
    def forward(self, x_orig: Any) -> Any: ...
    @torch.jit.export
    def calculate_qparams(self) -> Any: ...
    @torch.jit.export
    def extra_repr(self) -> str: ...
    @torch.jit.export
    def reset_min_max_vals(self) -> None: ...
class MovingAverageMinMaxObserver(MinMaxObserver):
    def __init__(
        self,
        averaging_constant: Any = 0.01,
        dtype: Any = ...,
        qscheme: Any = ...,
        reduce_range: Any = False,
        quant_min: Any = None,
        quant_max: Any = None,
        eps: Any = ...,
        is_dynamic: Any = False,
        *,
        factory_kwargs: Any = ...,
    ) -> None: ...
    def forward(self, x_orig: Any) -> Any: ...
    averaging_constant: Any
class PerChannelMinMaxObserver(UniformQuantizationObserverBase):
    min_val: torch.Tensor
    max_val: torch.Tensor
    def __init__(
        self,
        ch_axis: Any = 0,
        dtype: Any = ...,
        qscheme: Any = ...,
        reduce_range: Any = False,
        quant_min: Any = None,
        quant_max: Any = None,
        factory_kwargs: Any = None,
        eps: Any = ...,
        is_dynamic: Any = False,
        **kwargs: Any,
    ) -> None: ...
    def forward(self, x_orig: Any) -> Any: ...
    def _forward(self, x_orig: Any) -> Any: ...
    @torch.jit.export
    def calculate_qparams(self) -> Any: ...
    def extra_repr(self) -> str: ...
    def _load_from_state_dict(
        self,
        state_dict: dict[str, Any],
        prefix: str,
        local_metadata: dict[str, torch.Tensor],
        strict: bool,
        missing_keys: list[str],
        unexpected_keys: list[str],
        error_msgs: list[str],
    ) -> None: ...
    def _load_from_state_dict_script(
        self,
        state_dict: dict[str, Any],
        prefix: str,
        local_metadata: dict[str, torch.Tensor],
        strict: bool,
        missing_keys: list[str],
        unexpected_keys: list[str],
        error_msgs: list[str],
    ) -> None: ...
    @torch.jit.export
    def reset_min_max_vals(self) -> None: ...
    ch_axis: Any
class MovingAveragePerChannelMinMaxObserver(PerChannelMinMaxObserver):
    def __init__(
        self,
        averaging_constant: Any = 0.01,
        ch_axis: Any = 0,
        dtype: Any = ...,
        qscheme: Any = ...,
        reduce_range: Any = False,
        quant_min: Any = None,
        quant_max: Any = None,
        eps: Any = ...,
        is_dynamic: Any = False,
        *,
        factory_kwargs: Any = ...,
    ) -> None: ...
    def forward(self, x_orig: Any) -> Any: ...
    averaging_constant: Any
class HistogramObserver(UniformQuantizationObserverBase):
    histogram: torch.Tensor
    min_val: torch.Tensor
    max_val: torch.Tensor
    def __init__(
        self,
        bins: int = 2048,
        dtype: torch.dtype = ...,
        qscheme: Any = ...,
        reduce_range: Any = False,
        quant_min: Any = None,
        quant_max: Any = None,
        factory_kwargs: Any = None,
        eps: Any = ...,
        is_dynamic: Any = False,
        **kwargs: Any,
    ) -> None: ...
    def _get_norm(
        self,
        delta_begin: torch.Tensor,
        delta_end: torch.Tensor,
        density: torch.Tensor,
    ) -> torch.Tensor: ...
    def _compute_quantization_error(self, next_start_bin: int, next_end_bin: int) -> Any: ...
    def _non_linear_param_search(self) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _upscale_histogram(
        self,
        histogram: torch.Tensor,
        orig_min: torch.Tensor,
        orig_max: torch.Tensor,
        update_min: torch.Tensor,
        update_max: torch.Tensor,
    ) -> Tensor: ...
    def _combine_histograms(
        self,
        orig_hist: torch.Tensor,
        orig_min: torch.Tensor,
        orig_max: torch.Tensor,
        update_hist: torch.Tensor,
        update_min: torch.Tensor,
        update_max: torch.Tensor,
    ) -> torch.Tensor: ...
    def reset_histogram(
        self,
        x: torch.Tensor,
        min_val: torch.Tensor,
        max_val: torch.Tensor,
    ) -> None: ...
    def forward(self, x_orig: torch.Tensor) -> torch.Tensor: ...
    @torch.jit.export
    def calculate_qparams(self) -> Any: ...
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
    def extra_repr(self) -> str: ...
    bins: int
    dst_nbins: Any
    upsample_rate: int
class FixedQParamsObserver(ObserverBase):
    scale: torch.Tensor
    zero_point: torch.Tensor
    def __init__(
        self,
        scale: Any,
        zero_point: Any,
        dtype: Any = ...,
        qscheme: Any = ...,
        quant_min: Any = 0,
        quant_max: Any = 255,
        is_dynamic: Any = False,
        **kwargs: Any,
    ) -> None: ...
    def forward(self, X: Any) -> Any: ...
    @torch.jit.export
    def calculate_qparams(self) -> tuple[Tensor, Tensor]: ...
    quant_min: Any
    quant_max: Any
    qscheme: Any
class PlaceholderObserver(ObserverBase):
    def __init__(
        self,
        dtype: Any = ...,
        custom_op_name: Any = '',
        compute_dtype: Any = None,
        quant_min: Any = None,
        quant_max: Any = None,
        qscheme: Any = None,
        eps: Any = None,
        is_dynamic: Any = False,
    ) -> None: ...
    def forward(self, x: Any) -> Any: ...
    @torch.jit.export
    def extra_repr(self) -> str: ...
    @torch.jit.export
    def calculate_qparams(self) -> Any: ...
    qscheme: Any
    quant_min: Any
    quant_max: Any
    eps: Any
    custom_op: Any
class RecordingObserver(ObserverBase):
    __annotations__: dict[str, Any] = ...
    def __init__(self, dtype: Any = ...) -> None: ...
    def forward(self, x: Any) -> Any: ...
    @torch.jit.export
    def calculate_qparams(self) -> Any: ...
    @torch.jit.export
    def get_tensor_value(self) -> list[Any]: ...
    tensor_val: list[Any]
class NoopObserver(ObserverBase):
    def __init__(self, dtype: Any = ..., custom_op_name: Any = '') -> None: ...
    def forward(self, x: Any) -> Any: ...
    @torch.jit.export
    def calculate_qparams(self) -> Any: ...
    custom_op: Any
class ReuseInputObserver(ObserverBase):
    def __init__(self) -> None: ...
    def forward(self, x: Any) -> Any: ...
    @torch.jit.export
    def calculate_qparams(self) -> Any: ...
from dataclasses import dataclass
from enum import auto, Enum
class MappingType(Enum):
    SYMMETRIC = auto()
    SYMMETRIC_NO_CLIPPING_ERR = auto()
    ASYMMETRIC = auto()
class ZeroPointDomain(Enum):
    INT = auto()
    FLOAT = auto()
    NONE = auto()
class TorchAODType(Enum):
    INT1 = auto()
    INT2 = auto()
    INT3 = auto()
    INT4 = auto()
    INT5 = auto()
    INT6 = auto()
    INT7 = auto()
@dataclass(frozen=True)
class Granularity: ...
@dataclass(frozen=True)
class PerBlock(Granularity):
    block_size: tuple[int, ...]
@dataclass(frozen=True)
class PerTensor(Granularity): ...
@dataclass(frozen=True)
class PerAxis(Granularity):
    axis: int
@dataclass(frozen=True)
class PerGroup(Granularity):
    group_size: int
class PerRow(Granularity): ...
class PerToken(Granularity): ...
def get_block_size(input_shape: tuple[int, ...], granularity: Granularity) -> tuple[int, ...]: ...
class AffineQuantizedObserverBase(ABC, torch.nn.Module):
    with_args: classmethod[Any, ..., Any] = ...
    def __init__(
        self,
        mapping_type: MappingType,
        target_dtype: torch.dtype,
        granularity: Granularity,
        quant_min: int | None = None,
        quant_max: int | None = None,
        eps: float | None = None,
        scale_dtype: torch.dtype | None = None,
        zero_point_dtype: torch.dtype | None = None,
        preserve_zero: bool = True,
        zero_point_domain: ZeroPointDomain | None = ...,
        **kwargs: Any,
    ) -> None: ...
    @abstractmethod
    def forward(self, input: torch.Tensor) -> torch.Tensor: ...
    @abstractmethod
    def calculate_qparams(self) -> tuple[torch.Tensor, torch.Tensor]: ...
    def convert(self, model: torch.fx.GraphModule, observer_node: Node) -> None: ...
    mapping_type: MappingType
    target_dtype: dtype
    granularity: Granularity
    quant_min: int | None
    quant_max: int | None
    eps: float | None
    scale_dtype: dtype | None
    zero_point_dtype: dtype | None
    preserve_zero: bool
    zero_point_domain: ZeroPointDomain | None
    block_size: Any | None
    original_dtype: Any | None
def _is_observer_script_module(mod: Any, obs_type_name: Any) -> bool: ...
def _is_activation_post_process(module: Any) -> bool: ...
def _is_per_channel_script_obs_instance(module: Any) -> bool: ...
def get_observer_state_dict(mod: Any) -> Any: ...
def load_observer_state_dict(mod: Any, obs_dict: Any) -> None: ...
default_observer: Any
default_placeholder_observer = PlaceholderObserver
default_debug_observer = RecordingObserver
default_weight_observer: Any
weight_observer_range_neg_127_to_127: Any
default_histogram_observer: Any
default_per_channel_weight_observer: Any
per_channel_weight_observer_range_neg_127_to_127: Any
default_dynamic_quant_observer: Any
default_float_qparams_observer: Any
default_float_qparams_observer_4bit: Any
default_fixed_qparams_range_neg1to1_observer: Any
default_fixed_qparams_range_0to1_observer: Any
default_symmetric_fixed_qparams_observer: Any
default_affine_fixed_qparams_observer: Any
default_reuse_input_observer = ReuseInputObserver
__all__ = [
    'default_affine_fixed_qparams_observer',
    'default_debug_observer',
    'default_dynamic_quant_observer',
    'default_fixed_qparams_range_0to1_observer',
    'default_fixed_qparams_range_neg1to1_observer',
    'default_float_qparams_observer',
    'default_float_qparams_observer_4bit',
    'default_histogram_observer',
    'default_observer',
    'default_per_channel_weight_observer',
    'default_placeholder_observer',
    'default_reuse_input_observer',
    'default_symmetric_fixed_qparams_observer',
    'default_weight_observer',
    'get_observer_state_dict',
    'load_observer_state_dict',
    'per_channel_weight_observer_range_neg_127_to_127',
    'weight_observer_range_neg_127_to_127',
    'FixedQParamsObserver',
    'HistogramObserver',
    'MinMaxObserver',
    'MovingAverageMinMaxObserver',
    'MovingAveragePerChannelMinMaxObserver',
    'NoopObserver',
    'ObserverBase',
    'PerChannelMinMaxObserver',
    'PlaceholderObserver',
    'RecordingObserver',
    'ReuseInputObserver',
    'UniformQuantizationObserverBase',
    'AffineQuantizedObserverBase',
    'Granularity',
    'MappingType',
    'PerAxis',
    'PerBlock',
    'PerGroup',
    'PerRow',
    'PerTensor',
    'PerToken',
    'TorchAODType',
    'ZeroPointDomain',
    'get_block_size',
]
