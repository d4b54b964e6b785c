# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.ao.nn.intrinsic
import torch.ao.nn.qat
import torch.nn
import torch
import torch.ao.nn.intrinsic as nni
import torch.ao.nn.qat as nnqat
from torch.ao.nn.intrinsic.modules.fused import _FusedModule
from torch.ao.quantization.qconfig import QConfigAny
class LinearReLU(nnqat.Linear, _FusedModule):
    _FLOAT_MODULE = nni.LinearReLU  # type: ignore[assignment]
    def __init__(
        self,
        in_features: int,
        out_features: int,
        bias: bool = True,
        qconfig: QConfigAny = None,
    ) -> None: ...
    def forward(self, input: torch.Tensor) -> torch.Tensor: ...
    @classmethod
    def from_float(
        cls,
        mod: torch.nn.Module,
        use_precomputed_fake_quant: bool = False,
    ) -> LinearReLU: ...
    def to_float(self) -> nni.LinearReLU: ...
__all__ = ['LinearReLU']
