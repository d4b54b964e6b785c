# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from inspect import Signature
from torch._ops import OpOverload  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import contextlib
from collections.abc import Callable
from typing import Any, ClassVar, Literal, overload
import torch  # type: ignore[import-not-found, import-untyped]
from torch.library import Library  # type: ignore[import-not-found, import-untyped]
from vllm.ir.tolerances import ToleranceSpec
from vllm.ir.util import weak_cache
InputGenerator = Callable[..., tuple[Any, ...]]
vllm_ir_torch_lib: Library
logger: _VllmLogger
def _torch_ops_subtree(lib: Any) -> Any: ...
_NAME_PATTERN: Any
RESERVED_PROVIDERS: list[str]
def _validate_name(name: str, entity_type: str) -> None: ...
_ENABLE_TORCH_WRAP: bool
def set_default_torch_wrap(enable: bool = True) -> None: ...
@contextlib.contextmanager
def enable_torch_wrap(enable: bool = True) -> Any: ...
@overload
def register_op(f: Callable[..., Any]) -> IrOp: ...
@overload
def register_op(
    *,
    name: str | None = None,
    activations: list[str] | None = None,
    allow_inplace: Literal[False] = False,
) -> Callable[[Callable[..., Any]], IrOp]: ...
@overload
def register_op(
    *,
    name: str | None = None,
    activations: list[str] | None = None,
    allow_inplace: Literal[True],
) -> Callable[[Callable[..., Any]], IrOpInplace]: ...
class IrOp:
    registry: ClassVar[dict[str, IrOp]] = {}
    name: str
    impls: dict[str, IrOpImpl]
    allow_inplace: bool = False
    def __init__(
        self,
        name: str,
        native_impl: Callable[..., Any],
        activations: list[str] | None = None,
        registration_stack: list[str] | None = None,
    ) -> None: ...
    def register_fake(self, fn: Callable[..., Any]) -> Callable[..., Any]: ...
    def _fake_call(self, *args: Any, **kwargs: Any) -> Any: ...
    def register_impl(
        self,
        provider: str,
        *,
        supported: bool = True,
        supports_args: Callable[..., bool] | None = None,
        inplace: bool = False,
        functional_impl: Callable[..., Any] | None = None,
    ) -> Callable[[Callable[..., Any]], IrOpImpl]: ...
    def _inner_call(self, *args: Any, **kwargs: Any) -> Any: ...
    def apply_arg_defaults(self, args: Any) -> tuple[Any, ...]: ...
    def dispatch(self, *args: Any, **kwargs: Any) -> IrOpImpl: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    def get_priority(self) -> list[str]: ...
    def _filter_priority_impls(self, priority: list[str]) -> list[IrOpImpl]: ...
    def set_default(self, priority: list[str]) -> None: ...
    @contextlib.contextmanager
    def set_priority(self, priority: list[str]) -> Any: ...
    def supported_providers(self) -> list[str]: ...
    @property
    def has_input_generator(self) -> bool: ...
    def register_input_generator(self, fn: InputGenerator) -> InputGenerator: ...
    def generate_inputs(self, **kwargs: Any) -> tuple[Any, ...]: ...
    def override_tolerance(self, dtype: torch.dtype, *, atol: float, rtol: float) -> None: ...
    def get_tolerance(self, dtype: torch.dtype) -> dict[str, float]: ...
    _py_signature: Signature
    _docstring: str
    _registration_stack: list[str]
    activations: list[str]
    activation_indices: list[int]
    _priority_impls: list[IrOpImpl]
    _schema_str: str
    _input_generator: InputGenerator | None
    _tolerance_overrides: ToleranceSpec
    _fake_fn: Callable[..., Any]
    torch_op: OpOverload[..., Any]
class IrOpInplace(IrOp):
    maybe_inplace: IrOpInplaceOverload
    allow_inplace: bool = True
    def __init__(
        self,
        name: str,
        native_impl: Callable[..., Any],
        activations: list[str] | None = None,
        registration_stack: list[str] | None = None,
    ) -> None: ...
class IrOpInplaceOverload:
    def __init__(self, op: IrOp) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def _inner_call(self, *args: Any, **kwargs: Any) -> Any: ...
    op: IrOp
    name: str
    _schema_str: str
    torch_op: Any
class IrOpImpl:
    def __init__(
        self,
        op: IrOp,
        provider: str,
        impl_fn: Callable[..., Any],
        supported: bool,
        supports_args: Callable[..., bool] | None,
        inplace: bool = False,
        registration_stack: list[str] | None = None,
        functional_impl: Callable[..., Any] | None = None,
    ) -> None: ...
    @property
    def supports_all_args(self) -> bool: ...
    def supports_args(self, *args: Any, **kwargs: Any) -> bool: ...
    @weak_cache
    def uuid(self) -> str: ...
    def func_impl_fn(self, *args: Any, **kwargs: Any) -> Any: ...
    op: IrOp
    provider: str
    impl_fn: Callable[..., Any]
    supported: bool
    _supports_args: Callable[..., bool] | None
    inplace: bool
    functional_impl: Callable[..., Any] | None
    _registration_stack: list[str]
