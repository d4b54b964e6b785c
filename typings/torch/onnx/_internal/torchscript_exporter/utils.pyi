# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch._C._onnx
import torch.jit
import torch.nn
from torch._C import dtype
import contextlib
import inspect
from typing import Any
from typing_extensions import deprecated
import torch
import torch._C._onnx as _C_onnx
import torch.jit._trace
from torch import _C
from collections.abc import Callable, Collection, Mapping, Sequence
_params_dict: dict[Any, Any]
@deprecated('Please set training mode before exporting the model')
@contextlib.contextmanager
def select_model_mode_for_export(model: Any, mode: _C_onnx.TrainingMode) -> Any: ...
@deprecated('Please remove usage of this function. Copy its logic if it is required in user code')
@contextlib.contextmanager
def disable_apex_o2_state_dict_hook(model: torch.nn.Module | torch.jit.ScriptFunction) -> Any: ...
@deprecated('The feature will be removed. Please remove usage of this function')
@contextlib.contextmanager
def setup_onnx_logging(verbose: bool) -> Any: ...
@deprecated('The feature will be removed. Please remove usage of this function and implement equivalent logic if needed')
@contextlib.contextmanager
def exporter_context(model: Any, mode: _C_onnx.TrainingMode, verbose: bool) -> Any: ...
def export(
    model: torch.nn.Module | torch.jit.ScriptModule | torch.jit.ScriptFunction,
    args: tuple[Any, ...] | torch.Tensor,
    f: str,
    *,
    kwargs: dict[str, Any] | None = None,
    export_params: bool = True,
    verbose: bool = False,
    training: _C_onnx.TrainingMode = ...,
    input_names: Sequence[str] | None = None,
    output_names: Sequence[str] | None = None,
    operator_export_type: _C_onnx.OperatorExportTypes = ...,
    opset_version: int | None = None,
    do_constant_folding: bool = True,
    dynamic_axes: Mapping[str, Mapping[int, str]] | Mapping[str, Sequence[int]] | None = None,
    keep_initializers_as_inputs: bool | None = None,
    custom_opsets: Mapping[str, int] | None = None,
    export_modules_as_functions: bool | Collection[type[torch.nn.Module]] = False,
    autograd_inlining: bool = True,
) -> None: ...
def _is_constant_tensor_list(node: Any) -> bool | None: ...
def _split_tensor_list_constants(g: Any, block: Any) -> None: ...
def _optimize_graph(
    graph: _C.Graph,
    operator_export_type: _C_onnx.OperatorExportTypes,
    _disable_torch_constant_prop: bool = False,
    fixed_batch_size: bool = False,
    params_dict: Any = None,
    dynamic_axes: Any = None,
    input_names: Any = None,
    module: Any = None,
) -> Any: ...
def warn_on_static_input_change(input_states: Any) -> None: ...
def _resolve_args_by_export_type(
    arg_name: Any,
    arg_value: Any,
    operator_export_type: Any,
) -> Any: ...
def _decide_keep_init_as_input(
    keep_initializers_as_inputs: bool | None,
    operator_export_type: _C_onnx.OperatorExportTypes,
    opset_version: int,
) -> Any: ...
def _decide_add_node_names(add_node_names: Any, operator_export_type: Any) -> Any: ...
def _decide_constant_folding(
    do_constant_folding: Any,
    operator_export_type: Any,
    training: Any,
) -> Any: ...
def _signature(model: Any) -> inspect.Signature: ...
def _decide_input_format(model: Any, args: Any) -> Any: ...
def _trace(func: Any, args: Any, operator_export_type: Any, return_outs: Any = False) -> Any: ...
def _trace_and_get_graph_from_model(model: Any, args: Any) -> tuple[Any, Any]: ...
def _get_param_count_list(method_graph: Any, args_params: Any) -> list[Any]: ...
def _check_flatten_did_not_remove(original: Any, jit_flattened: Any) -> None: ...
def _create_jit_graph(
    model: torch.nn.Module | torch.jit.ScriptFunction,
    args: Sequence[Any],
) -> tuple[_C.Graph, list[_C.IValue], Any | None, _C.ScriptModule | None]: ...
def _get_named_param_dict(graph: Any, params: Any) -> Any: ...
def _get_example_outputs(model: Any, args: Any) -> Any: ...
_qtype_vtype_map: dict[dtype, dtype]
def unpack_quantized_tensor(value: Any, cast_onnx_accepted: Any = True) -> Any: ...
def _pre_trace_quant_model(model: Any, args: Any) -> Any: ...
def _model_to_graph(
    model: Any,
    args: Any,
    verbose: Any = False,
    input_names: Any = None,
    output_names: Any = None,
    operator_export_type: Any = ...,
    do_constant_folding: Any = True,
    _disable_torch_constant_prop: Any = False,
    fixed_batch_size: Any = False,
    training: Any = ...,
    dynamic_axes: Any = None,
) -> tuple[_C.Graph, dict[str, torch.Tensor], torch.Tensor | tuple[torch.Tensor, ...] | list[torch.Tensor] | dict[str, torch.Tensor] | Any | None]: ...
@deprecated('Unconvertible ops are not definitive. Please remove usage of this function')
def unconvertible_ops(
    model: Any,
    args: Any,
    training: _C_onnx.TrainingMode = ...,
    opset_version: int | None = None,
) -> tuple[_C.Graph, list[str]]: ...
def _setup_trace_module_map(
    model: torch.nn.Module | torch.jit.ScriptModule,
    export_modules_as_functions: bool | Collection[type[torch.nn.Module]],
) -> set[str]: ...
def _reset_trace_module_map() -> None: ...
def _get_module_attributes(module: Any) -> dict[Any, Any]: ...
def _trigger_symbolic_function_registration() -> None: ...
def _export(
    model: Any,
    args: Any,
    f: Any,
    export_params: Any = True,
    verbose: Any = False,
    training: Any = ...,
    input_names: Any = None,
    output_names: Any = None,
    operator_export_type: Any = ...,
    export_type: Any = None,
    opset_version: Any = None,
    do_constant_folding: Any = True,
    dynamic_axes: Any = None,
    keep_initializers_as_inputs: Any = None,
    fixed_batch_size: Any = False,
    custom_opsets: Any = None,
    add_node_names: Any = True,
    onnx_shape_inference: Any = True,
    export_modules_as_functions: Any = False,
    autograd_inlining: Any = True,
) -> Any: ...
def _apply_friendly_debug_names(graph: Any, params: Any) -> None: ...
def _set_input_and_output_names(graph: Any, input_names: Any, output_names: Any) -> None: ...
def _run_symbolic_method(g: Any, op_name: Any, symbolic_fn: Any, args: Any) -> Any: ...
def _add_block(node: _C.Node) -> _C.Block: ...
def _add_input_to_block(block: _C.Block) -> Any: ...
def _add_output_to_block(block: _C.Block, value: _C.Value) -> int: ...
def _should_aten_fallback(
    name: str,
    opset_version: int,
    operator_export_type: _C_onnx.OperatorExportTypes,
) -> bool: ...
def _get_aten_op_overload_name(n: _C.Node) -> str: ...
def _run_symbolic_function(
    graph: _C.Graph,
    block: _C.Block,
    node: _C.Node,
    inputs: Any,
    env: dict[_C.Value, _C.Value],
    values_in_env: set[_C.Value],
    new_nodes: list[_C.Node],
    operator_export_type: Any = ...,
) -> _C.Value | Sequence[_C.Value | None] | None: ...
def _verify_custom_op_name(symbolic_name: str) -> None: ...
def register_custom_op_symbolic(
    symbolic_name: str,
    symbolic_fn: Callable[..., Any],
    opset_version: int,
) -> None: ...
def unregister_custom_op_symbolic(symbolic_name: str, opset_version: int) -> None: ...
def _validate_dynamic_axes(
    dynamic_axes: Any,
    model: Any,
    input_names: Any,
    output_names: Any,
) -> None: ...
def model_signature(model: torch.nn.Module | Callable[..., Any]) -> inspect.Signature: ...
__all__ = [
    'select_model_mode_for_export',
    'disable_apex_o2_state_dict_hook',
    'setup_onnx_logging',
    'exporter_context',
    'export',
    'model_signature',
    'warn_on_static_input_change',
    'unpack_quantized_tensor',
    'unconvertible_ops',
    'register_custom_op_symbolic',
    'unregister_custom_op_symbolic',
    '_add_block',
    '_add_input_to_block',
    '_add_output_to_block',
    '_apply_friendly_debug_names',
    '_check_flatten_did_not_remove',
    '_create_jit_graph',
    '_decide_add_node_names',
    '_decide_constant_folding',
    '_decide_input_format',
    '_decide_keep_init_as_input',
    '_export',
    '_get_aten_op_overload_name',
    '_get_example_outputs',
    '_get_module_attributes',
    '_get_named_param_dict',
    '_get_param_count_list',
    '_is_constant_tensor_list',
    '_model_to_graph',
    '_optimize_graph',
    '_pre_trace_quant_model',
    '_reset_trace_module_map',
    '_resolve_args_by_export_type',
    '_run_symbolic_function',
    '_run_symbolic_method',
    '_set_input_and_output_names',
    '_setup_trace_module_map',
    '_should_aten_fallback',
    '_signature',
    '_split_tensor_list_constants',
    '_trace_and_get_graph_from_model',
    '_trace',
    '_trigger_symbolic_function_registration',
    '_validate_dynamic_axes',
    '_verify_custom_op_name',
]
