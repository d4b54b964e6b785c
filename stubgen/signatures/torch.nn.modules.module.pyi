from collections.abc import Callable
from typing import Any, Protocol, TypeVar, overload

_Forward_co = TypeVar("_Forward_co", covariant=True)
# With no bound, mypy would solve it from the type that is expected of the call's result.
_Forward = TypeVar("_Forward", bound=Callable[..., Any])

class _HasForward(Protocol[_Forward_co]):
    @property
    def forward(self) -> _Forward_co: ...

# A descriptor keeps a `forward`'s overloads and type variables, which a `ParamSpec` would lose.
class _CallsForward:
    @overload
    def __get__(self, instance: None, owner: object = None, /) -> Callable[..., Any]: ...
    @overload
    def __get__(self, instance: _HasForward[_Forward], owner: object = None, /) -> _Forward: ...
    # pyright asks for this when a module is given as a callable.
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...

class Module:
    __call__: _CallsForward
