# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.autograd import (
    anomaly_mode as anomaly_mode,
    function as function,
    grad_mode as grad_mode,
)
from typing import Any
from collections.abc import Sequence
from typing import overload
import torch as torch
from torch import _vmap_internals as _vmap_internals
from torch.overrides import (
    handle_torch_function as handle_torch_function,
    has_torch_function as has_torch_function,
    is_tensor_like as is_tensor_like,
)
from torch.types import (
    _size as _size,
    _TensorOrOptionalTensors as _TensorOrOptionalTensors,
    _TensorOrTensorsOrGradEdge as _TensorOrTensorsOrGradEdge,
)
from torch.autograd import forward_ad as forward_ad, functional as functional, graph as graph
from torch.autograd.anomaly_mode import (
    detect_anomaly as detect_anomaly,
    set_detect_anomaly as set_detect_anomaly,
)
from torch.autograd.function import Function as Function, NestedIOFunction as NestedIOFunction
from torch.autograd.grad_mode import (
    _force_original_view_tracking as _force_original_view_tracking,
    _unsafe_preserve_version_counter as _unsafe_preserve_version_counter,
    enable_grad as enable_grad,
    enforce_grad_layout_policy as enforce_grad_layout_policy,
    inference_mode as inference_mode,
    no_grad as no_grad,
    set_grad_enabled as set_grad_enabled,
    set_multithreading_enabled as set_multithreading_enabled,
)
from torch.autograd.gradcheck import gradcheck as gradcheck, gradgradcheck as gradgradcheck
from torch.autograd.graph import _engine_run_backward as _engine_run_backward
from torch.autograd.variable import Variable as Variable
_OptionalTensor = torch.Tensor | None
_ShapeorNestedShape = _size | Sequence[_size] | torch.Tensor
def _calculate_shape(
    output: torch.Tensor | graph.GradientEdge,
    grad: torch.Tensor,
    is_grads_batched: bool,
) -> tuple[_ShapeorNestedShape, _ShapeorNestedShape]: ...
def _make_grads(
    outputs: Sequence[torch.Tensor] | Sequence[graph.GradientEdge],
    grads: Sequence[_OptionalTensor],
    is_grads_batched: bool,
) -> tuple[_OptionalTensor, ...]: ...
def _tensor_or_tensors_to_tuple(
    tensors: _TensorOrOptionalTensors | None,
    length: int,
) -> tuple[_OptionalTensor, ...]: ...
def backward(
    tensors: _TensorOrTensorsOrGradEdge,
    grad_tensors: _TensorOrOptionalTensors | None = None,
    retain_graph: bool | None = None,
    create_graph: bool = False,
    grad_variables: _TensorOrOptionalTensors | None = None,
    inputs: _TensorOrTensorsOrGradEdge | dict[str, torch.Tensor] | None = None,
) -> None: ...
@overload
def grad(
    outputs: _TensorOrTensorsOrGradEdge,
    inputs: _TensorOrTensorsOrGradEdge,
    grad_outputs: _TensorOrOptionalTensors | None = ...,
    retain_graph: bool | None = ...,
    create_graph: bool = ...,
    only_inputs: bool = ...,
    allow_unused: bool | None = ...,
    is_grads_batched: bool = ...,
    materialize_grads: bool = ...,
) -> tuple[torch.Tensor, ...]: ...
@overload
def grad(
    outputs: _TensorOrTensorsOrGradEdge,
    inputs: dict[str, torch.Tensor],
    grad_outputs: _TensorOrOptionalTensors | None = ...,
    retain_graph: bool | None = ...,
    create_graph: bool = ...,
    only_inputs: bool = ...,
    allow_unused: bool | None = ...,
    is_grads_batched: bool = ...,
    materialize_grads: bool = ...,
) -> dict[str, torch.Tensor]: ...
def _is_checkpoint_valid() -> Any: ...
def variable(*args: Any, **kwargs: Any) -> Any: ...
from torch._C._autograd import (
    _add_metadata_json as _add_metadata_json,
    _disable_profiler as _disable_profiler,
    _disable_profiler_legacy as _disable_profiler_legacy,
    _enable_profiler as _enable_profiler,
    _enable_profiler_legacy as _enable_profiler_legacy,
    _enable_record_function as _enable_record_function,
    _get_sequence_nr as _get_sequence_nr,
    _is_kineto_stopped as _is_kineto_stopped,
    _kineto_step as _kineto_step,
    _KinetoEvent as _KinetoEvent,
    _pop_saved_tensors_default_hooks as _pop_saved_tensors_default_hooks,
    _prepare_profiler as _prepare_profiler,
    _profiler_enabled as _profiler_enabled,
    _ProfilerResult as _ProfilerResult,
    _push_saved_tensors_default_hooks as _push_saved_tensors_default_hooks,
    _record_function_with_args_enter as _record_function_with_args_enter,
    _record_function_with_args_exit as _record_function_with_args_exit,
    _set_empty_test_observer as _set_empty_test_observer,
    _supported_activities as _supported_activities,
    _toggle_collection_dynamic as _toggle_collection_dynamic,
    DeviceType as DeviceType,
    kineto_available as kineto_available,
    ProfilerEvent as ProfilerEvent,
    SavedTensor as SavedTensor,
)
from torch._C._profiler import (
    ProfilerActivity as ProfilerActivity,
    ProfilerConfig as ProfilerConfig,
    ProfilerState as ProfilerState,
)
from torch.autograd import profiler as profiler
def _register_py_tensor_class_for_device(device: Any, cls: Any) -> None: ...
is_multithreading_enabled = torch._C._is_multithreading_enabled
is_view_replay_enabled = torch._C._is_view_replay_enabled
__all__ = [
    'Variable',
    'Function',
    'backward',
    'grad_mode',
    'NestedIOFunction',
    'detect_anomaly',
    'enable_grad',
    'grad',
    'gradcheck',
    'gradgradcheck',
    'inference_mode',
    'no_grad',
    'set_detect_anomaly',
    'set_grad_enabled',
    'set_multithreading_enabled',
    'enforce_grad_layout_policy',
    'variable',
]
