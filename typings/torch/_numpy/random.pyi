# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._numpy._normalizations import ArrayLike, normalizer
def use_numpy_random() -> Any: ...
def deco_stream(func: Any): ...
@deco_stream
def seed(seed: Any = None) -> None: ...
@deco_stream
def random_sample(size: Any = None) -> Any: ...
def rand(*size: Any) -> Any: ...
sample: Any
random: Any
@deco_stream
def uniform(low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any: ...
@deco_stream
def randn(*size: Any) -> Any: ...
@deco_stream
def normal(loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any: ...
@deco_stream
def shuffle(x: Any) -> None: ...
@deco_stream
def randint(low: Any, high: Any = None, size: Any = None) -> Any: ...
@deco_stream
@normalizer
def choice(
    a: ArrayLike,
    size: Any = None,
    replace: Any = True,
    p: ArrayLike | None = None,
) -> Any: ...
__all__ = [
    'seed',
    'random_sample',
    'sample',
    'random',
    'rand',
    'randn',
    'normal',
    'choice',
    'randint',
    'shuffle',
    'uniform',
]
