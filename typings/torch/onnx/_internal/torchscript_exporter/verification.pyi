# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C._onnx
import torch.jit
import torch.nn
import dataclasses
import enum
import io
from collections.abc import Mapping, Sequence
from typing import Any
import numpy as np
import numpy.typing as npt
import torch
import torch._C._onnx as _C_onnx
from torch.types import Number
_ORT_PROVIDERS: tuple[str]
_NumericType = Number | torch.Tensor | np.ndarray
_ModelType = torch.nn.Module | torch.jit.ScriptModule
_InputArgsType = torch.Tensor | tuple[Any, ...]
_InputKwargsType = Mapping[str, Any]
_OutputsType = Sequence[_NumericType] | Sequence
class OnnxBackend(enum.Enum):
    REFERENCE = 'ONNXReferenceEvaluator'
    ONNX_RUNTIME_CPU = 'CPUExecutionProvider'
    ONNX_RUNTIME_CUDA = 'CUDAExecutionProvider'
@dataclasses.dataclass
class VerificationOptions:
    flatten: bool = True
    ignore_none: bool = True
    check_shape: bool = True
    check_dtype: bool = True
    backend: OnnxBackend = ...
    rtol: float = 0.001
    atol: float = 1e-07
    remained_onnx_input_idx: Sequence[int] | None = None
    acceptable_error_percentage: float | None = None
def _flatten_tuples(elem: Any) -> list[Any]: ...
def _to_numpy(elem: Any) -> list[Any] | npt.NDArray: ...
def _inline_flatten_list(inputs: Any, res_list: Any) -> list[Any]: ...
def _unpack_to_numpy(values: Any, cast_onnx_accepted: Any = True) -> list[Any]: ...
def _run_onnx(onnx_session: Any, inputs: Any) -> _OutputsType: ...
def _ort_session(model: str | io.BytesIO, ort_providers: Sequence[str] = ...) -> Any: ...
def _onnx_backend_session(model: str | io.BytesIO, backend: OnnxBackend) -> Any: ...
def _compare_onnx_pytorch_outputs_in_np(
    onnx_outs: _OutputsType,
    pt_outs: _OutputsType,
    options: VerificationOptions,
) -> None: ...
def _compare_onnx_pytorch_outputs(
    onnx_outs: _OutputsType,
    pt_outs: Any,
    options: VerificationOptions,
) -> None: ...
def _prepare_input_for_pytorch(args: Any, kwargs: Any) -> tuple[Any, Any]: ...
def _prepare_input_for_export(args: Any, kwargs: Any) -> Any: ...
def _prepare_input_for_onnx(
    args: Any,
    kwargs: Any,
    remained_onnx_input_idx: Sequence[int] | None,
    flatten: bool,
) -> Any: ...
def _try_clone_model(model: Any) -> Any: ...
def _compare_onnx_pytorch_model(
    pt_model: _ModelType,
    onnx_model_f: str | io.BytesIO,
    input_args: _InputArgsType,
    input_kwargs: _InputKwargsType | None,
    additional_test_inputs: Sequence[_InputArgsType] | None,
    options: VerificationOptions,
) -> None: ...
def verify(
    model: _ModelType,
    input_args: _InputArgsType,
    input_kwargs: _InputKwargsType | None = None,
    do_constant_folding: bool = True,
    dynamic_axes: Mapping[str, Mapping[int, str] | Mapping[str, Sequence[int]]] | None = None,
    input_names: Sequence[str] | None = None,
    output_names: Sequence[str] | None = None,
    training: _C_onnx.TrainingMode = ...,
    opset_version: int | None = None,
    keep_initializers_as_inputs: bool = True,
    verbose: bool = False,
    fixed_batch_size: bool = False,
    use_external_data: bool = False,
    additional_test_inputs: Sequence[_InputArgsType] | None = None,
    options: VerificationOptions | None = None,
) -> None: ...
__all__ = ['OnnxBackend', 'VerificationOptions', 'verify']
