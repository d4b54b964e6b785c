# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.ao.nn.intrinsic
import torch.nn
import torch.nn.modules
import torch.nn.modules.batchnorm
from typing import Any
import torch
import torch.ao.nn.intrinsic as nni
class _BatchNorm(torch.nn.modules.batchnorm._BatchNorm):
    def __init__(
        self,
        num_features: Any,
        eps: Any = 1e-05,
        momentum: Any = 0.1,
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    @staticmethod
    def from_float(cls: Any, mod: Any, use_precomputed_fake_quant: Any = False) -> Any: ...
    @classmethod
    def from_reference(cls, bn: Any, output_scale: Any, output_zero_point: Any) -> Any: ...
class BatchNorm2d(_BatchNorm):
    _NNI_BN_RELU_MODULE = nni.BNReLU2d
    def __init__(
        self,
        num_features: Any,
        eps: Any = 1e-05,
        momentum: Any = 0.1,
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    def _get_name(self) -> str: ...
    def _check_input_dim(self, input: Any) -> None: ...
    def forward(self, input: torch.Tensor) -> torch.Tensor: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Any: ...  # type: ignore[override]
class BatchNorm3d(_BatchNorm):
    _NNI_BN_RELU_MODULE = nni.BNReLU3d
    def __init__(
        self,
        num_features: Any,
        eps: Any = 1e-05,
        momentum: Any = 0.1,
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    def _get_name(self) -> str: ...
    def _check_input_dim(self, input: Any) -> None: ...
    def forward(self, input: torch.Tensor) -> torch.Tensor: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Any: ...  # type: ignore[override]
__all__ = ['BatchNorm2d', 'BatchNorm3d']
