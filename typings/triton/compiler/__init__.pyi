# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.compiler import compiler as compiler, errors as errors
from triton.compiler.compiler import (
    CompiledKernel as CompiledKernel,
    ASTSource as ASTSource,
    IRSource as IRSource,
    compile as compile,
    make_backend as make_backend,
    LazyDict as LazyDict,
    get_cache_key as get_cache_key,
    max_shared_mem as max_shared_mem,
)
from triton.compiler.errors import CompilationError as CompilationError
__all__ = [
    'compile',
    'make_backend',
    'ASTSource',
    'IRSource',
    'CompiledKernel',
    'CompilationError',
    'LazyDict',
    'get_cache_key',
    'max_shared_mem',
]
