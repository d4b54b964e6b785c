# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
from typing import Any
import torch
import triton as triton  # type: ignore[import-not-found, import-untyped]
import triton.language as tl  # type: ignore[import-not-found, import-untyped]
from triton import Config as Config  # type: ignore[import-not-found, import-untyped]
from triton.compiler import CompiledKernel as CompiledKernel  # type: ignore[import-not-found, import-untyped]
from triton.runtime.autotuner import OutOfResources as OutOfResources  # type: ignore[import-not-found, import-untyped]
from triton.runtime.jit import JITFunction as JITFunction, KernelInterface as KernelInterface  # type: ignore[import-not-found, import-untyped]
from triton.runtime.autotuner import PTXASError as PTXASError  # type: ignore[import-not-found, import-untyped]
from triton.compiler.compiler import ASTSource as ASTSource  # type: ignore[import-not-found, import-untyped]
from triton.backends.compiler import GPUTarget as GPUTarget  # type: ignore[import-not-found, import-untyped]
from triton.language.extra import libdevice as libdevice  # type: ignore[import-not-found, import-untyped]
math = tl.math
from triton.language.standard import _log2 as _log2  # type: ignore[import-not-found, import-untyped]
def _triton_config_has(param_name: str) -> bool: ...
HAS_WARP_SPEC: bool
from triton import knobs as knobs  # type: ignore[import-not-found, import-untyped]
from triton.runtime.cache import triton_key as triton_key  # type: ignore[import-not-found, import-untyped]
from triton.runtime.errors import IntelGPUError as IntelGPUError  # type: ignore[attr-defined, import-not-found, import-untyped]
builtins_use_semantic_kwarg: bool
HAS_TRITON: bool
def _raise_error(*args: Any, **kwargs: Any) -> Any: ...
autograd_profiler = torch.autograd.profiler
__all__ = [
    'Config',
    'CompiledKernel',
    'OutOfResources',
    'KernelInterface',
    'PTXASError',
    'IntelGPUError',
    'ASTSource',
    'GPUTarget',
    'tl',
    '_log2',
    'libdevice',
    'math',
    'triton',
    'knobs',
    'triton_key',
]
