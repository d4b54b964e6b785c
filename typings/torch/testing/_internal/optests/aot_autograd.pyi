# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
def _clone_input_for_aot_autograd(x: Any) -> Any: ...
def _maybe_copy_inputs_for_aot_autograd(args: Any, copy_inputs: Any) -> Any: ...
class assert_raises_regex:
    def __init__(self, exception_cls: Any, regex: Any) -> None: ...
    def __enter__(self) -> Any: ...
    def __exit__(self, exc_type: Any, exc_val: Any, traceback: Any) -> Any: ...
    exception_cls: Any
    regex: Any
def aot_autograd_check(
    func: Any,
    args: Any,
    kwargs: Any,
    dynamic: Any,
    assert_raises_regex_fn: Any = ...,
    assert_equals_fn: Any = ...,
    check_gradients: Any = True,
    try_check_data_specialization: Any = False,
    skip_correctness_check: Any = False,
    disable_functionalization: Any = False,
    copy_inputs: Any = False,
) -> None: ...
outputs_msg: str
def _test_aot_autograd_forwards_backwards_helper(
    f: Any,
    compiled_f: Any,
    args: Any,
    assert_raises_regex_fn: Any,
    assert_equals_fn: Any,
    try_check_data_specialization: Any,
    skip_correctness_check: Any = False,
    copy_inputs: Any = False,
) -> None: ...
