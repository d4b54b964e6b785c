# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.nn
from torch.export import (
    _state_dict_utils as _state_dict_utils,
    decomp_utils as decomp_utils,
    dynamic_shapes as dynamic_shapes,
    exported_program as exported_program,
    graph_signature as graph_signature,
)
import logging
from collections.abc import Callable, Mapping
from typing import Any
import torch as torch
import torch.utils._pytree as _imported_pytree
pytree = _imported_pytree
from torch.fx.passes.infra.pass_base import PassResult as PassResult
from torch.types import FileLike as FileLike
import torch.export.custom_ops
from torch.export._state_dict_utils import _restore_state_dict as _restore_state_dict
from torch.export.decomp_utils import CustomDecompTable as CustomDecompTable
from torch.export.dynamic_shapes import (
    AdditionalInputs as AdditionalInputs,
    Constraint as Constraint,
    Dim as Dim,
    dims as dims,
    ShapesCollection as ShapesCollection,
)
from torch.export.exported_program import (
    default_decompositions as default_decompositions,
    ExportedProgram as ExportedProgram,
    ModuleCallEntry as ModuleCallEntry,
    ModuleCallSignature as ModuleCallSignature,
)
from torch.export.graph_signature import (
    ExportBackwardSignature as ExportBackwardSignature,
    ExportGraphSignature as ExportGraphSignature,
)
from torch.export.unflatten import (
    FlatArgsAdapter as FlatArgsAdapter,
    unflatten as unflatten,
    UnflattenedModule as UnflattenedModule,
)
PassType = Callable[[torch.fx.GraphModule], PassResult | None]
log: logging.Logger
def export(
    mod: torch.nn.Module,
    args: tuple[Any, ...],
    kwargs: Mapping[str, Any] | None = None,
    *,
    dynamic_shapes: Any = None,
    strict: bool = False,
    preserve_module_call_signature: tuple[str, ...] = (),
    prefer_deferred_runtime_asserts_over_guards: bool = False,
) -> ExportedProgram: ...
DEFAULT_PICKLE_PROTOCOL: int
def save(
    ep: ExportedProgram,
    f: FileLike,
    *,
    extra_files: dict[str, Any] | None = None,
    opset_version: dict[str, int] | None = None,
    pickle_protocol: int = ...,
) -> None: ...
def load(
    f: FileLike,
    *,
    extra_files: dict[str, Any] | None = None,
    expected_opset_version: dict[str, int] | None = None,
) -> ExportedProgram: ...
def draft_export(
    mod: torch.nn.Module,
    args: tuple[Any, ...],
    kwargs: Mapping[str, Any] | None = None,
    *,
    dynamic_shapes: dict[str, Any] | tuple[Any, ...] | list[Any] | None = None,
    preserve_module_call_signature: tuple[str, ...] = (),
    strict: bool = False,
    prefer_deferred_runtime_asserts_over_guards: bool = False,
) -> ExportedProgram: ...
def register_dataclass(cls: type[Any], *, serialized_type_name: str | None = None) -> None: ...
__all__ = [
    'AdditionalInputs',
    'Constraint',
    'CustomDecompTable',
    'default_decompositions',
    'Dim',
    'dims',
    'draft_export',
    'export',
    'ExportBackwardSignature',
    'ExportedProgram',
    'ExportGraphSignature',
    'FlatArgsAdapter',
    'load',
    'ModuleCallEntry',
    'ModuleCallSignature',
    'register_dataclass',
    'save',
    'ShapesCollection',
    'unflatten',
    'UnflattenedModule',
]
