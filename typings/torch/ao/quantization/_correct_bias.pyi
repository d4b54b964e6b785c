# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from typing import Any
import torch.ao.ns._numeric_suite as ns
_supported_modules: set[type]
_supported_modules_quantized: set[ABCMeta]
def get_module(model: Any, name: Any) -> Any: ...
def parent_child_names(name: Any) -> Any: ...
def get_param(module: Any, attr: Any) -> Any: ...
class MeanShadowLogger(ns.Logger):
    def __init__(self) -> None: ...
    def forward(self, x: Any, y: Any) -> None: ...  # type: ignore[override]
    def clear(self) -> None: ...
    count: int
    float_sum: Any | None
    quant_sum: Any | None
def bias_correction(
    float_model: Any,
    quantized_model: Any,
    img_data: Any,
    target_modules: Any = ...,
    neval_batches: Any = None,
) -> None: ...
__all__ = ['get_module', 'parent_child_names', 'get_param', 'MeanShadowLogger', 'bias_correction']
