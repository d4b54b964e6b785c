# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._export import utils as utils, wrappers as wrappers
from logging import Logger
import dataclasses
from functools import lru_cache
from typing import Any
from collections.abc import Callable
from unittest.mock import patch
import torch as torch
import torch.fx
import torch.utils._pytree as _imported_pytree
pytree = _imported_pytree
from torch._dispatch.python import enable_python_dispatcher as enable_python_dispatcher
from torch._guards import compile_context as compile_context
from torch._utils_internal import log_export_usage as log_export_usage
from torch.export._tree_utils import reorder_kwargs as reorder_kwargs
from torch.export.graph_signature import (
    ArgumentSpec as ArgumentSpec,
    ConstantArgument as ConstantArgument,
    ExportGraphSignature as ExportGraphSignature,
    InputKind as InputKind,
    InputSpec as InputSpec,
    OutputKind as OutputKind,
    OutputSpec as OutputSpec,
    SymIntArgument as SymIntArgument,
    SymBoolArgument as SymBoolArgument,
    SymFloatArgument as SymFloatArgument,
    TensorArgument as TensorArgument,
)
from torch.fx import traceback as _imported_fx_traceback
fx_traceback = _imported_fx_traceback
from torch.fx._compatibility import compatibility as compatibility
from torch.fx.experimental.proxy_tensor import make_fx as make_fx
from torch.fx.graph import _PyTreeCodeGen as _PyTreeCodeGen, _PyTreeInfo as _PyTreeInfo
from torch._export.wrappers import _wrap_submodules as _wrap_submodules
from torch._export.utils import _materialize_cpp_cia_ops as _materialize_cpp_cia_ops
from torch._export import config as config
from torch._C._aoti import AOTIModelContainerRunner as AOTIModelContainerRunner
log: Logger
@dataclasses.dataclass
class ExportDynamoConfig:
    allow_rnn: bool = True
@lru_cache
def aot_compile_warning() -> None: ...
def aot_compile(
    f: Callable[..., Any],
    args: tuple[Any, ...],
    kwargs: dict[str, Any] | None = None,
    *,
    dynamic_shapes: dict[str, Any] | None = None,
    options: dict[str, Any] | None = None,
    remove_runtime_assertions: bool = False,
    disable_constraint_solver: bool = False,
    same_signature: bool = True,
) -> list[Any] | str: ...
def aot_load(so_path: str, device: str) -> Callable: ...
