# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import collections
from typing import Any
L: int
M: int
S: int
def unpack_variables(args: Any) -> Any: ...
class dont_convert(tuple):
    __slots__ = ()
non_differentiable = collections.namedtuple('non_differentiable', ['tensor'])
def create_input(
    call_args: Any,
    requires_grad: Any = True,
    non_contiguous: Any = False,
    call_kwargs: Any = None,
    dtype: Any = ...,
    device: Any = None,
) -> tuple[Any, dict[Any, Any]]: ...
def get_nn_functional_tests() -> list[Any]: ...
script_template: str
def value_to_literal(value: Any) -> Any: ...
def get_call(method_name: Any, func_type: Any, args: Any, kwargs: Any) -> Any: ...
def get_constant(x: Any) -> Any: ...
def get_script_args(args: Any) -> tuple[Any, Any, Any]: ...
def gen_script_fn_and_args(
    method_name: Any,
    func_type: Any,
    *args: Any,
    **kwargs: Any,
) -> tuple[Any, Any]: ...
def create_script_fn(self: Any, method_name: Any, func_type: Any): ...
class SplitInputs:
    all_tensors: list[Any]
    tensor_args: list[Any]
    nontensor_args: list[Any]
    arg_types: list[str]
    tensor_kwargs: dict[str, Any]
    kwarg_order: list[str]
    nontensor_kwargs: dict[str, Any]
    kwarg_types: dict[str, Any]
    @staticmethod
    def _is_tensor_input(arg: Any) -> Any: ...
    def __init__(self, args: Any, kwargs: Any) -> None: ...
    def nontensors_match(self, other: SplitInputs) -> bool: ...
def partial_apply_nontensors(fn: Any, args: Any, kwargs: Any) -> tuple[Any, SplitInputs]: ...
def create_traced_fn(self: Any, fn: Any, cache_traced_fn: Any = False): ...
EXCLUDE_SCRIPT: set[str]
def get_nn_functional_compiled_fn_and_inputs(
    name: Any,
    self_size: Any,
    args: Any,
    variant_name: Any = '',
    *extra_args: Any,
) -> tuple[Any, Any]: ...
EXCLUDE_SCRIPT_MODULES: set[str]
script_method_template: str
def create_script_module(
    self: Any,
    nn_module: Any,
    constructor_args: Any,
    *args: Any,
    **kwargs: Any,
): ...
def check_alias_annotation(
    method_name: Any,
    args: Any,
    kwargs: Any,
    *,
    aten_name: Any,
    func_type: Any = 'method',
) -> None: ...
def get_nn_module_name_from_kwargs(**kwargs: Any) -> Any: ...
def get_nn_mod_test_name(**kwargs: Any) -> str: ...
def get_nn_module_class_from_kwargs(**kwargs: Any) -> Any: ...
def try_get_nn_module_compiled_mod_and_inputs(*args: Any, **kwargs: Any) -> Any: ...
def get_all_nn_module_tests() -> Any: ...
