# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.export
import torch.nn
import torch.utils._pytree
from sympy import Expr  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch.fx.experimental.symbolic_shapes import ValueRanges
from logging import Logger
import dataclasses
from collections.abc import Callable
from contextlib import contextmanager
from typing import Any, TypeAlias
import torch
import torch._dynamo
import torch.fx
import torch.utils._pytree as pytree
from torch._export.passes.lift_constants_pass import ConstantAttrMap
from torch._subclasses.fake_tensor import FakeTensorMode
from torch._utils_internal import compile_time_strobelight_meta
from torch.fx._symbolic_trace import _ConstantAttributeType
from torch.fx.experimental.dynamic_spec import ParamsSpec, ShapesSpec
from torch.utils._pytree import TreeSpec
from torch.export.exported_program import (
    _disable_prexisiting_fake_mode,
    ExportedProgram,
    ModuleCallEntry,
    ModuleCallSignature,
)
from torch.export.graph_signature import ExportGraphSignature
log: Logger
_DimDynamicShapesSpec: TypeAlias = dict[str, Any] | tuple[Any, ...] | list[Any]
_DynamicShapesInput: TypeAlias = _DimDynamicShapesSpec | ShapesSpec | ParamsSpec | None
@dataclasses.dataclass
class ExportDynamoConfig:
    allow_rnn: bool = True
    reorderable_logging_functions: set[Callable[..., Any]] = dataclasses.field(default_factory=set)
    do_not_emit_runtime_asserts: bool = True
    specialize_int: bool = True
    specialize_float: bool = True
    assume_static_by_default: bool = False
    automatic_dynamic_shapes: bool = False
    capture_dynamic_output_shape_ops: bool = True
    capture_scalar_outputs: bool = True
    prefer_deferred_runtime_asserts_over_guards: bool = False
    replay_side_effects: bool = False
    side_effect_replay_policy: str = 'warn'
@dataclasses.dataclass
class ATenExportArtifact:
    gm: torch.fx.GraphModule
    sig: ExportGraphSignature
    constants: dict[str, _ConstantAttributeType]
    inferred_out_spec: TreeSpec
@dataclasses.dataclass(frozen=True)
class ExportArtifact:
    aten: ATenExportArtifact
    in_spec: TreeSpec
    out_spec: TreeSpec
    fake_mode: FakeTensorMode
    module_call_specs: dict[str, dict[str, pytree.TreeSpec]]
DEFAULT_EXPORT_DYNAMO_CONFIG: ExportDynamoConfig
@contextmanager
def _ignore_backend_decomps() -> Any: ...
@contextmanager
def _disable_custom_triton_op_functional_decomposition() -> Any: ...
def custom_triton_ops_decomposition_disabled() -> bool: ...
def _fixup_key(x: Any) -> Any: ...
def _strip_root(x: Any) -> Any: ...
def _is_bogus_const_name(name: str) -> Any: ...
def _rewrite_tracepoint_node(gm: torch.fx.GraphModule) -> None: ...
def detect_shape_env(inputs: Any = None) -> Any: ...
def _extract_fake_inputs(gm: Any, args: Any, kwargs: Any) -> tuple[Any, Any, Any]: ...
def _replace_param_buffer_names(param_buffer_table: Any, sig: Any) -> None: ...
def _convert_to_positional_args(orig_arg_names: Any, args: Any, kwargs: Any) -> Any: ...
def _normalize_nn_module_stack(gm_torch_level: Any, root_cls: Any) -> None: ...
def _get_param_buffer_mapping(
    original_module: torch.nn.Module,
    traced_module: torch.nn.Module,
) -> dict[str, str]: ...
def _preserve_requires_grad_pass(
    gm: torch.fx.GraphModule,
    sig: ExportGraphSignature,
    fake_params_buffers: dict[str, torch.Tensor],
    constants: dict[str, _ConstantAttributeType],
    flat_fake_args: list[Any],
) -> None: ...
def _set_constant_requires_grad(node: torch.fx.Node, constant: torch.Tensor) -> None: ...
def _remap_constants(
    orig_constant_attrs: ConstantAttrMap,
    graph_signature: ExportGraphSignature,
    constants: dict[str, _ConstantAttributeType],
) -> None: ...
def _replace_unbacked_bindings(gm: torch.fx.GraphModule) -> None: ...
def _add_input_unbacked_bindings(gm: torch.fx.GraphModule) -> None: ...
def _apply_renames_to_signature(
    signature: ExportGraphSignature,
    renamed: dict[str, str],
) -> None: ...
class _ExportSafeToReorder:
    def __init__(self) -> None: ...
    def __call__(self, node: torch.fx.Node) -> bool: ...
    _is_safe_to_reorder: Callable[..., bool]
    _prev_stack: tuple[str, ...] | None
def _canonicalize_export_graph(
    gm: torch.fx.GraphModule,
    signature: ExportGraphSignature,
) -> None: ...
def _produce_aten_artifact(
    *,
    gm: torch.fx.GraphModule,
    mod: Any,
    constant_attrs: Any,
    graph_signature: Any,
    pre_dispatch: Any,
    fake_args: Any,
    fake_kwargs: Any,
    fake_params_buffers: Any,
    _prettify_placeholder_names: Any = True,
) -> ATenExportArtifact: ...
def _rename_constants_nodes(
    gm: torch.fx.GraphModule,
    graph_signature: ExportGraphSignature,
) -> None: ...
def _restore_state_dict(
    original_module: torch.nn.Module,
    traced_module: torch.fx.GraphModule,
) -> None: ...
def _get_module_hierarchy(mod: torch.nn.Module) -> dict[str, str]: ...
def _make_module_call_graph(
    in_spec: TreeSpec,
    out_spec: TreeSpec,
    module_call_signatures: dict[str, ModuleCallSignature],
    forward_arg_names: list[str] | None = None,
) -> list[ModuleCallEntry]: ...
class _ExportModuleSpecTrackerDict(dict[Any, Any]): ...
def _export_to_torch_ir(
    f: Callable[..., Any],
    args: tuple[Any, ...],
    kwargs: dict[str, Any] | None = None,
    dynamic_shapes: _DynamicShapesInput = None,
    *,
    preserve_module_call_signature: tuple[str, ...] = (),
    disable_constraint_solver: bool = False,
    prefer_deferred_runtime_asserts_over_guards: bool = False,
    restore_fqn: bool = True,
    _log_export_usage: bool = True,
    same_signature: bool = True,
) -> torch.fx.GraphModule: ...
def _aot_export_joint_with_descriptors(
    stack: Any,
    mod: Any,
    args: Any,
    *,
    kwargs: Any,
    decompositions: Any,
    fake_params_buffers: Any,
    _record_nn_module_stack: Any = True,
) -> tuple[Any, Any]: ...
def _export_to_aten_ir(
    mod: torch.nn.Module,
    fake_args: Any,
    fake_kwargs: Any,
    fake_params_buffers: Any,
    constant_attrs: ConstantAttrMap,
    produce_guards_callback: Any = None,
    *,
    transform: Any = ...,
    pre_dispatch: Any = False,
    decomp_table: Any = None,
    _prettify_placeholder_names: bool = True,
    decompose_custom_triton_ops: bool = False,
) -> ATenExportArtifact: ...
def _get_forward_arg_names(
    mod: torch.nn.Module,
    args: tuple[Any, ...],
    kwargs: dict[str, Any] | None = None,
) -> list[str]: ...
def _get_non_persistent_buffers(mod: torch.nn.Module) -> set[str]: ...
def _rewrite_dynamo_tensor_constants(
    orig_mod_state: set[torch.Tensor],
    traced_mod_state: dict[str, torch.Tensor],
    gm: torch.fx.GraphModule,
    graph_signature: ExportGraphSignature,
    constants: dict[str, _ConstantAttributeType],
) -> None: ...
def _move_non_persistent_buffers_to_tensor_constants(
    orig_mod: torch.nn.Module,
    graph_signature: ExportGraphSignature,
    constants: dict[str, _ConstantAttributeType],
) -> None: ...
def _verify_nn_module_stack(graph_module: torch.fx.GraphModule) -> None: ...
def _verify_stack_trace(graph_module: torch.fx.GraphModule) -> None: ...
def _verify_placeholder_names(gm: torch.fx.GraphModule, sig: ExportGraphSignature) -> None: ...
def get_ep_stats(ep: ExportedProgram) -> dict[str, Any]: ...
_EXPORT_FLAGS: set[str] | None
_EXPORT_MODULE_HIERARCHY: dict[str, str] | None
def _log_export_wrapper(fn: Any): ...
def _process_jit_trace_inputs_for_export(
    example_inputs: Any,
    example_kwarg_inputs: Any,
) -> tuple[Any, Any]: ...
def _get_original_state_dict(mod: torch.nn.Module) -> dict[str, Any]: ...
def _process_export_inputs(
    mod: torch.nn.Module,
    args: tuple[object, ...],
    kwargs: dict[str, object] | None,
    dynamic_shapes: _DynamicShapesInput | torch.export.AdditionalInputs | torch.export.ShapesCollection,
) -> tuple[tuple[object, ...], dict[str, object], TreeSpec, _DynamicShapesInput, Callable[[ExportedProgram], None]]: ...
def _get_module_call_graph(
    export_artifact: ExportArtifact,
    preserve_module_call_signature: tuple[str, ...],
    strict_mode_export: bool,
    forward_arg_names: list[str] | None = None,
) -> tuple[torch.fx.GraphModule, list[ModuleCallEntry]]: ...
def _get_range_constraints(
    mod: torch.nn.Module,
    export_artifact: ExportArtifact,
    args: Any,
    kwargs: Any,
    dynamic_shapes: Any,
) -> dict[Expr, ValueRanges[Expr]]: ...
def _get_inline_constraints(fake_mode: FakeTensorMode) -> dict[Any, Any]: ...
@contextmanager
def patch_forward(obj: torch.nn.Module, new_method: Any) -> Any: ...
@contextmanager
def _temp_disable_texpr_fuser() -> Any: ...
def _strict_export(
    mod: torch.nn.Module,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    dynamic_shapes: _DynamicShapesInput,
    preserve_module_call_signature: tuple[str, ...],
    orig_in_spec: TreeSpec,
    prefer_deferred_runtime_asserts_over_guards: bool,
    _to_aten_func: Callable[..., Any],
) -> ExportArtifact: ...
def _export_to_aten_ir_make_fx(
    mod: torch.nn.Module,
    fake_args: Any,
    fake_kwargs: Any,
    fake_params_buffers: Any,
    constant_attrs: ConstantAttrMap,
    produce_guards_callback: Any = None,
    transform: Any = ...,
) -> ATenExportArtifact: ...
def set_missing_meta_vals(gm: Any, flat_args: Any, num_params_buffers: Any) -> None: ...
def _find_node(gm: torch.fx.GraphModule, name: str) -> torch.fx.Node: ...
def _non_strict_export(
    mod: torch.nn.Module,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    dynamic_shapes: _DynamicShapesInput,
    preserve_module_call_signature: tuple[str, ...],
    orig_in_spec: TreeSpec,
    prefer_deferred_runtime_asserts_over_guards: bool,
    _to_aten_func: Callable[..., Any],
) -> ExportArtifact: ...
@_log_export_wrapper
@_disable_prexisiting_fake_mode
def _export_for_training(
    mod: torch.nn.Module,
    args: tuple[Any, ...],
    kwargs: dict[str, Any] | None = None,
    dynamic_shapes: _DynamicShapesInput = None,
    *,
    strict: bool = True,
    preserve_module_call_signature: tuple[str, ...] = (),
    prefer_deferred_runtime_asserts_over_guards: bool = False,
) -> ExportedProgram: ...
@_log_export_wrapper
@_disable_prexisiting_fake_mode
@compile_time_strobelight_meta(phase_name='export')
def _export(
    mod: torch.nn.Module,
    args: tuple[Any, ...],
    kwargs: dict[str, Any] | None = None,
    dynamic_shapes: _DynamicShapesInput = None,
    *,
    strict: bool = True,
    preserve_module_call_signature: tuple[str, ...] = (),
    pre_dispatch: bool = False,
    prefer_deferred_runtime_asserts_over_guards: bool = False,
) -> ExportedProgram: ...
