# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.runtime import autotuner as autotuner, cache as cache, errors as errors, jit as jit
from triton.runtime.autotuner import (
    Autotuner as Autotuner,
    Config as Config,
    Heuristics as Heuristics,
    autotune as autotune,
    heuristics as heuristics,
)
from triton.runtime.cache import (
    RedisRemoteCacheBackend as RedisRemoteCacheBackend,
    RemoteCacheBackend as RemoteCacheBackend,
)
from triton.runtime.driver import driver as driver
from triton.runtime.jit import (
    JITFunction as JITFunction,
    KernelInterface as KernelInterface,
    MockTensor as MockTensor,
    TensorWrapper as TensorWrapper,
    reinterpret as reinterpret,
)
from triton.runtime.errors import (
    OutOfResources as OutOfResources,
    InterpreterError as InterpreterError,
)
__all__ = [
    'autotune',
    'Autotuner',
    'Config',
    'driver',
    'Heuristics',
    'heuristics',
    'InterpreterError',
    'JITFunction',
    'KernelInterface',
    'MockTensor',
    'OutOfResources',
    'RedisRemoteCacheBackend',
    'reinterpret',
    'RemoteCacheBackend',
    'TensorWrapper',
]
