# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from builtins import type as _builtins_type
from torch._C import dtype
import abc
from collections.abc import Callable, Sequence
from typing import Any, NoReturn
from typing_extensions import deprecated
import torch
HAS_NUMPY: bool
_IS_DATACLASS_SKIP_TYPES: tuple[type, ...]
_HAS_DTENSOR: bool
def _unwrap_dtensor_for_comparison(actual: Any, expected: Any) -> tuple[Any, Any]: ...
class ErrorMeta(Exception):
    def __init__(self, type: type[Exception], msg: str, *, id: tuple[Any, ...] = ()) -> None: ...
    def to_error(self, msg: str | Callable[[str], str] | None = None) -> Exception: ...
    type: _builtins_type[Exception]
    msg: str
    id: tuple[Any, ...]
_DTYPE_PRECISIONS: dict[dtype, tuple[float, float]]
def default_tolerances(
    *inputs: torch.Tensor | torch.dtype,
    dtype_precisions: dict[torch.dtype, tuple[float, float]] | None = None,
) -> tuple[float, float]: ...
def get_tolerances(
    *inputs: torch.Tensor | torch.dtype,
    rtol: float | None,
    atol: float | None,
    id: tuple[Any, ...] = (),
) -> tuple[float, float]: ...
def _make_bitwise_mismatch_msg(
    *,
    default_identifier: str,
    identifier: str | Callable[[str], str] | None = None,
    extra: str | None = None,
    first_mismatch_idx: tuple[int, ...] | None = None,
) -> Any: ...
def _make_mismatch_msg(
    *,
    default_identifier: str,
    identifier: str | Callable[[str], str] | None = None,
    extra: str | None = None,
    abs_diff: float,
    abs_diff_idx: int | tuple[int, ...] | None = None,
    atol: float,
    rel_diff: float,
    rel_diff_idx: int | tuple[int, ...] | None = None,
    rtol: float,
) -> str: ...
def make_scalar_mismatch_msg(
    actual: bool | int | float | complex,
    expected: bool | int | float | complex,
    *,
    rtol: float,
    atol: float,
    identifier: str | Callable[[str], str] | None = None,
) -> str: ...
def make_tensor_mismatch_msg(
    actual: torch.Tensor,
    expected: torch.Tensor,
    matches: torch.Tensor,
    *,
    rtol: float,
    atol: float,
    identifier: str | Callable[[str], str] | None = None,
) -> Any: ...
class UnsupportedInputs(Exception): ...
class Pair(abc.ABC):
    def __init__(
        self,
        actual: Any,
        expected: Any,
        *,
        id: tuple[Any, ...] = (),
        **unknown_parameters: Any,
    ) -> None: ...
    @staticmethod
    def _inputs_not_supported() -> NoReturn: ...
    @staticmethod
    def _check_inputs_isinstance(*inputs: Any, cls: type | tuple[type, ...]) -> None: ...
    def _fail(self, type: type[Exception], msg: str, *, id: tuple[Any, ...] = ()) -> NoReturn: ...
    @abc.abstractmethod
    def compare(self) -> None: ...
    def extra_repr(self) -> Sequence[str | tuple[str, Any]]: ...
    def __repr__(self) -> str: ...
    actual: Any
    expected: Any
    id: tuple[Any, ...]
    _unknown_parameters: dict[str, Any]
class ObjectPair(Pair):
    def compare(self) -> None: ...
class NonePair(Pair):
    def __init__(self, actual: Any, expected: Any, **other_parameters: Any) -> None: ...
    def compare(self) -> None: ...
class BooleanPair(Pair):
    def __init__(
        self,
        actual: Any,
        expected: Any,
        *,
        id: tuple[Any, ...],
        **other_parameters: Any,
    ) -> None: ...
    @property
    def _supported_types(self) -> tuple[type, ...]: ...
    def _process_inputs(
        self,
        actual: Any,
        expected: Any,
        *,
        id: tuple[Any, ...],
    ) -> tuple[bool, bool]: ...
    def _to_bool(self, bool_like: Any, *, id: tuple[Any, ...]) -> bool: ...
    def compare(self) -> None: ...
class NumberPair(Pair):
    _TYPE_TO_DTYPE: dict[_builtins_type, dtype] = ...
    _NUMBER_TYPES: tuple[_builtins_type, ...] = ...
    def __init__(
        self,
        actual: Any,
        expected: Any,
        *,
        id: tuple[Any, ...] = (),
        rtol: float | None = None,
        atol: float | None = None,
        equal_nan: bool = False,
        check_dtype: bool = False,
        **other_parameters: Any,
    ) -> None: ...
    @property
    def _supported_types(self) -> tuple[type, ...]: ...
    def _process_inputs(
        self,
        actual: Any,
        expected: Any,
        *,
        id: tuple[Any, ...],
    ) -> tuple[int | float | complex, int | float | complex]: ...
    def _to_number(self, number_like: Any, *, id: tuple[Any, ...]) -> int | float | complex: ...
    def compare(self) -> None: ...
    def extra_repr(self) -> Sequence[str]: ...
    rtol: float
    atol: float
    equal_nan: bool
    check_dtype: bool
class TensorLikePair(Pair):
    def __init__(
        self,
        actual: Any,
        expected: Any,
        *,
        id: tuple[Any, ...] = (),
        allow_subclasses: bool = True,
        rtol: float | None = None,
        atol: float | None = None,
        equal_nan: bool = False,
        check_device: bool = True,
        check_dtype: bool = True,
        check_layout: bool = True,
        check_stride: bool = False,
        **other_parameters: Any,
    ) -> None: ...
    def _process_inputs(
        self,
        actual: Any,
        expected: Any,
        *,
        id: tuple[Any, ...],
        allow_subclasses: bool,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _to_tensor(self, tensor_like: Any) -> torch.Tensor: ...
    def _check_supported(self, tensor: torch.Tensor, *, id: tuple[Any, ...]) -> None: ...
    def compare(self) -> None: ...
    def _compare_attributes(self, actual: torch.Tensor, expected: torch.Tensor) -> None: ...
    def _equalize_attributes(
        self,
        actual: torch.Tensor,
        expected: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _compare_values(self, actual: torch.Tensor, expected: torch.Tensor) -> None: ...
    def _compare_quantized_values(
        self,
        actual: torch.Tensor,
        expected: torch.Tensor,
        *,
        rtol: float,
        atol: float,
        equal_nan: bool,
    ) -> None: ...
    def _compare_sparse_coo_values(
        self,
        actual: torch.Tensor,
        expected: torch.Tensor,
        *,
        rtol: float,
        atol: float,
        equal_nan: bool,
    ) -> None: ...
    def _compare_sparse_compressed_values(
        self,
        actual: torch.Tensor,
        expected: torch.Tensor,
        *,
        rtol: float,
        atol: float,
        equal_nan: bool,
    ) -> None: ...
    def _compare_regular_values_equal(
        self,
        actual: torch.Tensor,
        expected: torch.Tensor,
        *,
        equal_nan: bool = False,
        identifier: str | Callable[[str], str] | None = None,
    ) -> None: ...
    def _compare_regular_values_close(
        self,
        actual: torch.Tensor,
        expected: torch.Tensor,
        *,
        rtol: float,
        atol: float,
        equal_nan: bool,
        identifier: str | Callable[[str], str] | None = None,
    ) -> None: ...
    def extra_repr(self) -> Sequence[str]: ...
    rtol: float
    atol: float
    equal_nan: bool
    check_device: bool
    check_dtype: bool
    check_layout: bool
    check_stride: bool
def originate_pairs(
    actual: Any,
    expected: Any,
    *,
    pair_types: Sequence[type[Pair]],
    sequence_types: tuple[type, ...] = ...,
    mapping_types: tuple[type, ...] = ...,
    id: tuple[Any, ...] = (),
    **options: Any,
) -> list[Pair]: ...
def not_close_error_metas(
    actual: Any,
    expected: Any,
    *,
    pair_types: Sequence[type[Pair]] = ...,
    sequence_types: tuple[type, ...] = ...,
    mapping_types: tuple[type, ...] = ...,
    **options: Any,
) -> list[ErrorMeta]: ...
def assert_close(
    actual: Any,
    expected: Any,
    *,
    allow_subclasses: bool = True,
    rtol: float | None = None,
    atol: float | None = None,
    equal_nan: bool = False,
    check_device: bool = True,
    check_dtype: bool = True,
    check_layout: bool = True,
    check_stride: bool = False,
    msg: str | Callable[[str], str] | None = None,
) -> None: ...
@deprecated('`torch.testing.assert_allclose()` is deprecated since 1.12 and will be removed in a future release. Please use `torch.testing.assert_close()` instead. You can find detailed upgrade instructions in https://github.com/pytorch/pytorch/issues/61844.')
def assert_allclose(
    actual: Any,
    expected: Any,
    rtol: float | None = None,
    atol: float | None = None,
    equal_nan: bool = True,
    msg: str = '',
) -> None: ...
