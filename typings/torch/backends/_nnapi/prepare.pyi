# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.jit
import torch.nn
from torch import Tensor as _torch_Tensor
from typing import Any
from torch._tensor import Tensor
from torch.nn.modules.module import Module
from typing import Optional
import torch
ANEURALNETWORKS_PREFER_LOW_POWER: int
ANEURALNETWORKS_PREFER_FAST_SINGLE_ANSWER: int
ANEURALNETWORKS_PREFER_SUSTAINED_SPEED: int
class NnapiModule(torch.nn.Module):
    comp: Optional[torch.classes._nnapi.Compilation]  # type: ignore[name-defined]
    weights: list[torch.Tensor]
    out_templates: list[torch.Tensor]
    def __init__(
        self,
        shape_compute_module: torch.nn.Module,
        ser_model: torch.Tensor,
        weights: list[torch.Tensor],
        inp_mem_fmts: list[int],
        out_mem_fmts: list[int],
        compilation_preference: int,
        relax_f32_to_f16: bool,
    ) -> None: ...
    @torch.jit.export
    def init(self, args: list[torch.Tensor]) -> None: ...
    def forward(self, args: list[torch.Tensor]) -> list[torch.Tensor]: ...
    shape_compute_module: Module
    ser_model: Tensor
    inp_mem_fmts: list[int]
    out_mem_fmts: list[int]
    compilation_preference: int
    relax_f32_to_f16: bool
def convert_model_to_nnapi(
    model: Any,
    inputs: Any,
    serializer: Any = None,
    return_shapes: Any = None,
    use_int16_for_qint16: Any = False,
    compilation_preference: Any = ...,
    relax_f32_to_f16: Any = False,
) -> Any: ...
def process_for_nnapi(
    model: Any,
    inputs: Any,
    serializer: Any = None,
    return_shapes: Any = None,
    use_int16_for_qint16: Any = False,
) -> tuple[Any, _torch_Tensor, Any, Any, Any, Any]: ...
