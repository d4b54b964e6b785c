# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._dynamo
import torch._dynamo.utils
import torch.fx
import torch.nn
import torch.utils._pytree
from builtins import zip as _builtins_zip
from functools import partial
from itertools import count
import contextlib
from typing import Any
from typing_extensions import ParamSpec, TypeVar
from unittest.mock import patch
import torch
import torch._dynamo.logging
import torch.nn as nn
import torch.utils._pytree as pytree
import torch.utils.dlpack
from torch import Tensor
from torch._subclasses import FakeTensorMode
from torch._functorch._aot_autograd.descriptors import AOTInput
from torch._functorch._aot_autograd.schemas import (
    ActInputPath,
    AOTConfig,
    AOTDispatchCompiler,
    AOTState,
    FakifiedFlatArgs,
    GraphSignature,
    JointWithDescriptors,
    ViewAndMutationMeta as ViewAndMutationMeta,
)
from torch._functorch._aot_autograd.utils import (
    make_boxed_compiler as make_boxed_compiler,
    PytreeThunk,
)
from collections.abc import Callable, Iterable, Sequence
from torch._inductor.compile_fx import CompilerConfigExtra
from torch._inductor.utils import InputType
from torch._ops import OpOverload
from torch.fx.experimental.symbolic_shapes import ShapeEnv
_P = ParamSpec('_P')
_R = TypeVar('_R')
zip: partial[_builtins_zip[Any]]
AOT_COUNTER: count[int]
aot_autograd_decompositions: dict[OpOverload, Callable[..., Any]]
def create_aot_state(
    stack: contextlib.ExitStack,
    flat_fn: Callable[_P, _R],
    fake_flat_args: FakifiedFlatArgs,
    flat_args_descs: list[AOTInput],
    aot_config: AOTConfig,
    fake_mode: FakeTensorMode,
    shape_env: ShapeEnv | None,
) -> AOTState: ...
def aot_function(
    fn: Callable[_P, _R],
    fw_compiler: AOTDispatchCompiler,
    bw_compiler: AOTDispatchCompiler | None = None,
    partition_fn: Callable[..., Any] = ...,
    decompositions: dict[OpOverload, Callable[..., Any]] | None = None,
    num_params_buffers: int = 0,
    keep_inference_input_mutations: bool = False,
    inference_compiler: AOTDispatchCompiler | None = None,
    *,
    dynamic: bool = False,
    enable_log: bool = True,
    disable_functionalization: bool = False,
    _disable_torch_fn_metadata_mode: bool = False,
) -> Callable[_P, Any]: ...
def aot_module(mod: nn.Module, *args: Any, **kwargs: Any) -> nn.Module: ...
def autograd_cache_key(
    graph: Any,
    example_inputs: Any,
    ignore_shape_env: bool,
    decompositions: Any,
    compiler_config_extra: CompilerConfigExtra,
    keep_inference_input_mutations: bool = False,
    disable_functionalization: bool = False,
) -> tuple[str, list[str]]: ...
def prepare_aot_config(
    mod: nn.Module,
    args: Iterable[Any],
    decompositions: dict[OpOverload, Callable[..., Any]] | None,
    keep_inference_input_mutations: bool,
    ignore_shape_env: bool,
    *,
    force_non_lazy_backward_lowering: bool = False,
    disable_functionalization: bool = False,
    _disable_torch_fn_metadata_mode: bool = False,
) -> tuple[list[torch.nn.Parameter | Tensor], list[str], list[str], list[Any], list[Any], AOTConfig]: ...
def prepare_aot_module_simplified(
    mod: nn.Module,
    args: Iterable[Any],
    kwargs: dict[str, Any] | None,
    decompositions: dict[OpOverload, Callable[..., Any]] | None,
    keep_inference_input_mutations: bool,
    ignore_shape_env: bool,
    flatten: bool,
    *,
    force_non_lazy_backward_lowering: bool = False,
    disable_functionalization: bool = False,
    _record_nn_module_stack: bool = False,
    _disable_torch_fn_metadata_mode: bool = False,
) -> tuple[Any, list[torch.nn.Parameter | Tensor], list[str], list[str], FakifiedFlatArgs, list[Any], AOTConfig, FakeTensorMode, ShapeEnv | None, pytree.TreeSpec | None, PytreeThunk | None, list[ActInputPath]]: ...
def aot_module_simplified(
    mod: torch.fx.GraphModule | torch._dynamo.utils.GmWrapper,
    args: Sequence[Any],
    fw_compiler: AOTDispatchCompiler,
    bw_compiler: AOTDispatchCompiler | None = None,
    partition_fn: Callable[..., Any] = ...,
    decompositions: dict[OpOverload, Callable[..., Any]] | None = None,
    keep_inference_input_mutations: bool = False,
    inference_compiler: AOTDispatchCompiler | None = None,
    compiler_config_extra: CompilerConfigExtra | None = None,
    ignore_shape_env: bool = False,
    disable_functionalization: bool = False,
    pre_grad_passes: Callable[[torch.fx.GraphModule, Sequence[InputType]], torch.fx.GraphModule] | None = None,
    compile_region_name: str | None = None,
) -> Callable[..., Any]: ...
def boxed_nop_preserve_node_meta(
    gm: torch.fx.GraphModule,
    example_inputs: Sequence[InputType],
) -> Any: ...
def aot_export_joint_with_descriptors(
    stack: contextlib.ExitStack,
    mod: nn.Module,
    args: tuple[Any, ...],
    kwargs: dict[str, Any] | None = None,
    *,
    decompositions: dict[OpOverload, Callable[..., Any]] | None = None,
    keep_inference_input_mutations: bool = False,
    ignore_shape_env: bool = False,
    disable_functionalization: bool = False,
    _record_nn_module_stack: bool = False,
    _disable_torch_fn_metadata_mode: bool = False,
) -> JointWithDescriptors: ...
def aot_compile_joint_with_descriptors(
    jd: JointWithDescriptors,
    *,
    partition_fn: Callable[..., Any] = ...,
    fw_compiler: AOTDispatchCompiler = ...,
    bw_compiler: AOTDispatchCompiler | None = ...,
    serializable: bool = False,
) -> Callable[..., Any]: ...
def aot_export_module(
    mod: nn.Module,
    args: Iterable[Any],
    *,
    decompositions: dict[OpOverload, Callable[..., Any]] | None = None,
    trace_joint: bool,
    output_loss_index: int | None = None,
    pre_dispatch: bool = False,
    dynamic_shapes: bool | None = None,
    kwargs: dict[str, Any] | None = None,
) -> tuple[Callable[..., Any] | torch.fx.GraphModule, GraphSignature]: ...
def aot_export_joint_simple(
    func: Callable[..., Any],
    args: tuple[Any, ...],
    *,
    trace_joint: bool,
    num_params_buffers: int = 0,
    decompositions: dict[OpOverload, Callable[..., Any]] | None = None,
) -> Callable[..., Any]: ...
def _aot_export_function(
    func: Callable[..., Any],
    args: tuple[Any, ...],
    *,
    num_params_buffers: int = 0,
    decompositions: dict[OpOverload, Callable[..., Any]] | None = None,
    no_tangents: bool = False,
    pre_dispatch: bool = False,
    dynamic_shapes: bool | None = None,
    keep_input_mutations: bool = False,
    trace_joint: bool = False,
    kwargs: dict[str, Any] | None = None,
) -> tuple[Callable[..., Any], ViewAndMutationMeta, pytree.TreeSpec, pytree.TreeSpec | None]: ...
compiled_function = aot_function
compiled_module = aot_module
