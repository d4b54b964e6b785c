# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from logging import Logger
import dataclasses
import importlib.util
import types
from collections.abc import Callable
from typing import Literal, TypeAlias
import torch
import torch._ops
from torch.onnx._internal._lazy_import import onnx_ir as ir
TorchOp: TypeAlias = torch._ops.OpOverload | types.BuiltinFunctionType | Callable
logger: Logger
@dataclasses.dataclass
class OnnxDecompMeta:
    onnx_function: Callable[..., Any]
    fx_target: TorchOp
    signature: ir.schemas.OpSignature | None
    is_custom: bool = False
    is_complex: bool = False
    opset_introduced: int = 18
    device: Literal['cuda', 'cpu'] | str | None = None
    skip_signature_inference: bool = False
    def __post_init__(self) -> None: ...
def _get_overload(qualified_name: str) -> torch._ops.OpOverload | None: ...
class ONNXRegistry:
    def __init__(self) -> None: ...
    @property
    def opset_version(self) -> int: ...
    @classmethod
    def from_torchlib(cls, opset_version: Any = ...) -> ONNXRegistry: ...
    def _register(self, target: TorchOp, onnx_decomposition: OnnxDecompMeta) -> None: ...
    def register_op(
        self,
        target: TorchOp,
        function: Callable[..., Any],
        is_complex: bool = False,
    ) -> None: ...
    def get_decomps(self, target: TorchOp) -> list[OnnxDecompMeta]: ...
    def is_registered(self, target: TorchOp) -> bool: ...
    def _cleanup_registry_based_on_opset_version(self) -> None: ...
    def __repr__(self) -> str: ...
    _opset_version: int
    functions: dict[TorchOp | str, list[OnnxDecompMeta]]
