# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
from typing_extensions import Self
import torch
class LayerNorm(torch.nn.LayerNorm):
    def __init__(
        self,
        normalized_shape: Any,
        weight: Any,
        bias: Any,
        scale: Any,
        zero_point: Any,
        eps: Any = 1e-05,
        elementwise_affine: Any = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    def forward(self, input: Any) -> Any: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Self: ...
    @classmethod
    def from_reference(cls, mod: Any, scale: Any, zero_point: Any) -> Self: ...
class GroupNorm(torch.nn.GroupNorm):
    __constants__: list[str] = ...
    def __init__(
        self,
        num_groups: Any,
        num_channels: Any,
        weight: Any,
        bias: Any,
        scale: Any,
        zero_point: Any,
        eps: Any = 1e-05,
        affine: Any = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    def forward(self, input: Any) -> Any: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Self: ...
class InstanceNorm1d(torch.nn.InstanceNorm1d):
    def __init__(
        self,
        num_features: Any,
        weight: Any,
        bias: Any,
        scale: Any,
        zero_point: Any,
        eps: Any = 1e-05,
        momentum: Any = 0.1,
        affine: Any = False,
        track_running_stats: Any = False,
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    def forward(self, input: Any) -> Any: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Self: ...
    @classmethod
    def from_reference(cls, mod: Any, scale: Any, zero_point: Any) -> Self: ...
class InstanceNorm2d(torch.nn.InstanceNorm2d):
    def __init__(
        self,
        num_features: Any,
        weight: Any,
        bias: Any,
        scale: Any,
        zero_point: Any,
        eps: Any = 1e-05,
        momentum: Any = 0.1,
        affine: Any = False,
        track_running_stats: Any = False,
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    def forward(self, input: Any) -> Any: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Self: ...
    @classmethod
    def from_reference(cls, mod: Any, scale: Any, zero_point: Any) -> Self: ...
class InstanceNorm3d(torch.nn.InstanceNorm3d):
    def __init__(
        self,
        num_features: Any,
        weight: Any,
        bias: Any,
        scale: Any,
        zero_point: Any,
        eps: Any = 1e-05,
        momentum: Any = 0.1,
        affine: Any = False,
        track_running_stats: Any = False,
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    def forward(self, input: Any) -> Any: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Self: ...
    @classmethod
    def from_reference(cls, mod: Any, scale: Any, zero_point: Any) -> Self: ...
__all__ = ['LayerNorm', 'GroupNorm', 'InstanceNorm1d', 'InstanceNorm2d', 'InstanceNorm3d']
