# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from logging import Logger
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from onnxscript import evaluator  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch.onnx._internal._lazy_import import onnx_ir as ir, onnxscript
from torch.onnx._internal.exporter import _tensors
import onnx  # type: ignore[import-not-found, import-untyped]
logger: Logger
ValidAttributeType: Any
AllowedArgType: Any
def _construct_named_inputs_and_attrs(
    signature: ir.schemas.OpSignature,
    args: Sequence[AllowedArgType],
    kwargs: Mapping[str, AllowedArgType],
) -> tuple[dict[str, AllowedArgType], dict[str, ValidAttributeType]]: ...
def _resolve_parameter_dtypes(
    signature: ir.schemas.OpSignature,
    named_inputs: Mapping[str, AllowedArgType],
) -> Mapping[ir.schemas.TypeConstraintParam, ir.TypeProtocol]: ...
def _determine_input_dtype(
    param: ir.schemas.Parameter,
    arg: AllowedArgType,
    type_binding: Mapping[ir.schemas.TypeConstraintParam, ir.TypeProtocol],
) -> ir.DataType: ...
def _allowed_types_are_sequence_types(allowed_types: Iterable[ir.TypeProtocol]) -> bool: ...
def _get_or_create_constant(
    constant_farm: dict[tuple[bool | int | float | str | tuple[int, ...] | tuple[float, ...] | tuple[bool, ...], ir.DataType], ir.Value],
    arg: bool | int | float | str | tuple[int, ...] | tuple[float, ...] | tuple[bool, ...] | list[int] | list[float] | list[bool],
    dtype: ir.DataType,
    opset: onnxscript.values.Opset,
) -> ir.Value: ...
def _process_python_constants(
    signature: ir.schemas.OpSignature,
    named_inputs: dict[str, AllowedArgType],
    type_binding: Mapping[ir.schemas.TypeConstraintParam, ir.TypeProtocol],
    constant_farm: dict[tuple[bool | int | float | str | tuple[int, ...] | tuple[float, ...], ir.DataType], ir.Value],
    opset: onnxscript.values.Opset,
) -> dict[str, ir.Value | None]: ...
def _reshape_to_1d_tensor(opset: onnxscript.values.Opset, arg: ir.Value) -> ir.Value: ...
def _process_python_sequences(
    signature: ir.schemas.OpSignature,
    named_inputs: dict[str, AllowedArgType],
    type_binding: Mapping[ir.schemas.TypeConstraintParam, ir.TypeProtocol],
    constant_farm: dict[tuple[bool | int | float | str | ir.TensorProtocol | tuple[bool, ...] | tuple[int, ...] | tuple[float, ...], ir.DataType], ir.Value],
    opset: onnxscript.values.Opset,
) -> dict[str, AllowedArgType]: ...
def _determine_output_number(
    signature: ir.schemas.OpSignature,
    named_attrs: Mapping[str, ValidAttributeType],
) -> int: ...
def _construct_node(
    signature: ir.schemas.OpSignature,
    named_inputs: Mapping[str, ir.Value | None],
    named_attrs: Mapping[str, ValidAttributeType],
    opset: onnxscript.values.Opset,
    num_outputs: int,
) -> ir.Node: ...
class OpRecorder(evaluator.Evaluator):
    def __init__(
        self,
        opset: onnxscript.values.Opset,
        constant_farm: dict[Any, ir.Value],
    ) -> None: ...
    def _call_op(
        self,
        op_signature: ir.schemas.OpSignature,
        named_inputs: dict[str, AllowedArgType],
        named_attrs: dict[str, ValidAttributeType],
        num_outputs: int,
    ) -> Sequence[_tensors.SymbolicTensor]: ...
    def eval(
        self,
        schema: onnx.defs.OpSchema,
        args: Sequence[AllowedArgType],
        kwargs: Mapping[str, AllowedArgType],
    ) -> _tensors.SymbolicTensor | Sequence[_tensors.SymbolicTensor]: ...
    def eval_function(
        self,
        function: onnxscript.OnnxFunction,
        args: Sequence[AllowedArgType],
        kwargs: Mapping[str, AllowedArgType],
    ) -> _tensors.SymbolicTensor | Sequence[_tensors.SymbolicTensor] | bool | int: ...
    nodes: list[ir.Node]
    opset: onnxscript.values.Opset
    functions: dict[ir.OperatorIdentifier, onnxscript.OnnxFunction | ir.Function]
    constant_farm: dict[Any, ir.Value]
