# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from typing import Any
logger: _VllmLogger
class TensorShape:
    def __init__(self, *dims: int | str, dynamic_dims: set[str] | None = None) -> None: ...
    def resolve(self, **bindings: int) -> tuple[int | str, ...]: ...
    def __str__(self) -> str: ...
    dims: tuple[int | str, ...]
    dynamic_dims: set[str]
class TensorSchema:
    def __init__(
        self,
        *,
        validate: bool = True,
        resolve_bindings: dict[str, int] | None = None,
        **kwargs: Any,
    ) -> None: ...
    def __getitem__(self, key: str) -> Any: ...
    def get(self, key: str, default: Any = None) -> Any: ...
    def _match_shape_with_dynamic(
        self,
        actual: tuple[int, ...],
        reference: tuple[int, ...],
        expected_shape: tuple[int | str, ...],
        dynamic_dims: set[str],
    ) -> bool: ...
    def _fmt_indexer(self, idxs: tuple[int, ...]) -> str: ...
    def _validate_field(
        self,
        value: object,
        field_name: str,
        expected_shape: tuple[int | str, ...],
        dynamic_dims: set[str],
        leading_idxs: tuple[int, ...] = (),
    ) -> tuple[int, ...]: ...
    def _validate_tensor_shape_expected(
        self,
        actual_shape: tuple[int, ...],
        expected_shape: tuple[int | str, ...],
        field_name: str,
        shape_env: dict[str, int],
        dynamic_dims: set[str],
    ) -> None: ...
    def validate(self) -> None: ...
    def print_shapes(self) -> None: ...
    _resolve_bindings: dict[str, int]
