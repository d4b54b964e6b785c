# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.compiler.compiler import ASTSource
from triton.runtime.jit import JITFunction, constexpr_function as constexpr_function
from typing import TypeVar, Optional, Callable, Iterable, overload
T = TypeVar('T')
class GluonASTSource(ASTSource):
    def __init__(
        self,
        fn: Any,
        signature: Any,
        constexprs: Any = None,
        attrs: Any = None,
    ) -> None: ...
    def make_ir(
        self,
        target: Any,
        options: Any,
        codegen_fns: Any,
        module_map: Any,
        context: Any,
    ) -> Any: ...
class GluonJITFunction(JITFunction[T]):
    def create_binder(self) -> Any: ...
    def is_gluon(self) -> bool: ...
@overload
def jit(fn: T) -> GluonJITFunction[T]: ...
@overload
def jit(
    *,
    version: Any = None,
    repr: Optional[Callable[..., Any]] = None,
    launch_metadata: Optional[Callable[..., Any]] = None,
    do_not_specialize: Optional[Iterable[int | str]] = None,
    do_not_specialize_on_alignment: Optional[Iterable[int | str]] = None,
    debug: Optional[bool] = None,
    noinline: Optional[bool] = None,
) -> Callable[[T], GluonJITFunction[T]]: ...
__all__ = ['GluonJITFunction', 'constexpr_function', 'jit']
