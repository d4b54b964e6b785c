# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
_DISTRIBUTIONS: tuple[str, str]
class FuzzedParameter:
    def __init__(
        self,
        name: str,
        minval: int | float | None = None,
        maxval: int | float | None = None,
        distribution: str | dict[Any, float] | None = None,
        strict: bool = False,
    ) -> None: ...
    @property
    def name(self) -> str: ...
    def sample(self, state: Any) -> Any: ...
    def _check_distribution(self, distribution: Any) -> Any: ...
    def _loguniform(self, state: Any) -> Any: ...
    def _uniform(self, state: Any) -> Any: ...
    def _custom_distribution(self, state: Any) -> Any: ...
    _name: str
    _minval: int | float | None
    _maxval: int | float | None
    _distribution: Any
    strict: bool
class ParameterAlias:
    def __init__(self, alias_to: Any) -> None: ...
    def __repr__(self) -> str: ...
    alias_to: Any
def dtype_size(dtype: Any) -> int: ...
def prod(values: Any, base: Any = 1) -> Any: ...
class FuzzedTensor:
    def __init__(
        self,
        name: str,
        size: tuple[str | int, ...],
        steps: tuple[str | int, ...] | None = None,
        probability_contiguous: float = 0.5,
        min_elements: int | None = None,
        max_elements: int | None = None,
        max_allocation_bytes: int | None = None,
        dim_parameter: str | None = None,
        roll_parameter: str | None = None,
        dtype: Any = ...,
        cuda: Any = False,
        tensor_constructor: Callable[..., Any] | None = None,
    ) -> None: ...
    @property
    def name(self) -> str: ...
    @staticmethod
    def default_tensor_constructor(size: Any, dtype: Any, **kwargs: Any) -> Any: ...
    def _make_tensor(self, params: Any, state: Any) -> tuple[Any, dict[Any, Any]]: ...
    def _get_size_and_steps(self, params: Any) -> tuple[Any, Any, Any]: ...
    def satisfies_constraints(self, params: Any) -> bool: ...
    _name: str
    _size: tuple[str | int, ...]
    _steps: tuple[str | int, ...] | None
    _probability_contiguous: float
    _min_elements: int | None
    _max_elements: int | None
    _max_allocation_bytes: int | None
    _dim_parameter: str | None
    _dtype: Any
    _cuda: Any
    _tensor_constructor: Callable[..., Any] | None
class Fuzzer:
    def __init__(
        self,
        parameters: list[FuzzedParameter | list[FuzzedParameter]],
        tensors: list[FuzzedTensor | list[FuzzedTensor]],
        constraints: list[Callable[..., Any]] | None = None,
        seed: int | None = None,
    ) -> None: ...
    @staticmethod
    def _unpack(values: Any, cls: Any) -> Any: ...
    def take(self, n: Any) -> Any: ...
    @property
    def rejection_rate(self) -> Any: ...
    def _generate(self, state: Any) -> Any: ...
    @staticmethod
    def _resolve_aliases(params: Any) -> Any: ...
    _seed: int
    _parameters: Any
    _tensors: Any
    _constraints: list[Callable[..., Any]] | tuple[()]
    _rejections: int
    _total_generated: int
__all__ = ['Fuzzer', 'FuzzedParameter', 'ParameterAlias', 'FuzzedTensor']
