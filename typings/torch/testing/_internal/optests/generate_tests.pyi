# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from _thread import _local
from collections.abc import Callable, Sequence
from typing import Any
import torch
import torch._dynamo
from torch._library.custom_ops import CustomOpDef
from torch.overrides import TorchFunctionMode
def dontGenerateOpCheckTests(reason: str): ...
def is_abstract(tensor: torch.Tensor) -> bool: ...
def safe_schema_check(
    op: torch._ops.OpOverload,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    *,
    copy_inputs: bool = True,
    rtol: float | None = None,
    atol: float | None = None,
) -> Any: ...
def safe_autograd_registration_check(
    op: torch._ops.OpOverload,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    *,
    copy_inputs: bool = True,
    rtol: float | None = None,
    atol: float | None = None,
) -> None: ...
def safe_fake_check(
    op: torch._ops.OpOverload,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    *,
    copy_inputs: bool = True,
    rtol: float | None = None,
    atol: float | None = None,
) -> None: ...
def safe_aot_autograd_check(
    op: torch._ops.OpOverload,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    dynamic: bool,
    *,
    copy_inputs: bool = True,
    rtol: float | None = None,
    atol: float | None = None,
) -> Any: ...
def deepcopy_tensors(inputs: Any) -> Any: ...
ALL_TEST_UTILS: dict[str, object]
GDOC: str
DEFAULT_TEST_UTILS: list[str]
DEPRECATED_DEFAULT_TEST_UTILS: list[str]
def generate_opcheck_tests(
    testcase: Any,
    namespaces: list[str],
    failures_dict_path: str | None = None,
    additional_decorators: dict[str, Callable[..., Any]] | None = None,
    test_utils: list[str] = ...,
) -> None: ...
def generate_tag_tests(testcase: Any, failures_dict: Any, additional_decorators: Any) -> None: ...
TEST_OPTIONS: tuple[str, str, str]
def validate_failures_dict_formatting(failures_dict_path: str) -> None: ...
def validate_failures_dict_structure(
    failure_dict: FailuresDict,
    test_utils: list[str],
    testcase: Any,
) -> None: ...
def should_update_failures_dict() -> bool: ...
_is_inside_opcheck_mode: _local
def is_inside_opcheck_mode() -> Any: ...
class OpCheckMode(TorchFunctionMode):
    def __init__(
        self,
        namespaces: list[str],
        test_util_name: str,
        test_util: Callable[..., Any],
        failures_dict: FailuresDict,
        test_name: str,
        failures_dict_path: str,
    ) -> None: ...
    def maybe_raise_errors_on_exit(self) -> None: ...
    def __enter__(self, *args: Any, **kwargs: Any) -> Any: ...
    def __exit__(
        self,
        *args: Any,
        exc_type: Any = ...,
        exc_val: Any = ...,
        exc_tb: Any = ...,
    ) -> Any: ...
    def run_test_util(self, op: Any, args: Any, kwargs: Any) -> None: ...
    def __torch_function__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    namespaces: list[str]
    test_util: Callable[..., Any]
    test_util_name: str
    test_name: str
    failures_dict: FailuresDict
    failures_dict_path: str
    seen_ops_to_errors: dict[Any, Any]
    prev_is_opcheck_mode: Any
    prev_dynamo_disable: str
    prev_functorch_config_for_checking_custom_op: bool
def should_print_better_repro() -> None: ...
def opcheck(
    op: torch._ops.OpOverload | torch._ops.OpOverloadPacket | CustomOpDef,
    args: tuple[Any, ...],
    kwargs: dict[str, Any] | None = None,
    *,
    test_utils: str | Sequence[str] = ...,
    raise_exception: bool = True,
    rtol: float | None = None,
    atol: float | None = None,
) -> dict[str, str]: ...
class OpCheckError(Exception): ...
def generate_repro(
    test: str,
    op: torch._ops.OpOverload,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    *,
    save_data: bool,
    dry_run: bool = False,
) -> str: ...
def resolve_unique_overload_or_throw(op: torch._ops.OpOverloadPacket) -> torch._ops.OpOverload: ...
DUMP_OPTIONS: dict[str, int]
FailuresDictData = dict[str, dict[str, dict[str, str]]]
VERSION: int
DESCRIPTION: str
class FailuresDict:
    def __init__(self, path: str, data: FailuresDictData) -> None: ...
    @staticmethod
    def load(path: Any, *, create_file: Any = False) -> FailuresDict: ...
    def _save(self, to_str: Any = False) -> str | None: ...
    def save(self) -> None: ...
    def get_status(self, qualname: str, test_name: str) -> str: ...
    def set_status(
        self,
        qualname: str,
        test_name: str,
        status: str,
        *,
        comment: str | None = None,
    ) -> None: ...
    path: str
    data: FailuresDictData
