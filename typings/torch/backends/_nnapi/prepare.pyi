# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.jit
import torch.nn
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
    def __init__(self, shape_compute_module: torch.nn.Module, ser_model: torch.Tensor, weights: list[torch.Tensor], inp_mem_fmts: list[int], out_mem_fmts: list[int], compilation_preference: int, relax_f32_to_f16: bool): ...
    @torch.jit.export
    def init(self, args: list[torch.Tensor]): ...
    def forward(self, args: list[torch.Tensor]) -> list[torch.Tensor]: ...
    shape_compute_module: Module
    ser_model: Tensor
    inp_mem_fmts: list[int]
    out_mem_fmts: list[int]
    compilation_preference: int
    relax_f32_to_f16: bool
def convert_model_to_nnapi(model, inputs, serializer=None, return_shapes=None, use_int16_for_qint16=False, compilation_preference=..., relax_f32_to_f16=False): ...
def process_for_nnapi(model, inputs, serializer=None, return_shapes=None, use_int16_for_qint16=False): ...
