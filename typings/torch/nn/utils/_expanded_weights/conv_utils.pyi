# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
THRESHOLD: int
def conv_picker(func: Any, conv1dOpt: Any, conv2dOpt: Any, conv3dOpt: Any) -> Any: ...
def conv_args_and_kwargs(
    kwarg_names: Any,
    expanded_args_and_kwargs: Any,
) -> tuple[tuple[Any, Any], dict[Any, Any]]: ...
def conv_normalizer(
    input: Any,
    weight: Any,
    bias: Any = None,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    groups: Any = 1,
) -> tuple[tuple[Any, Any], dict[Any, Any]]: ...
def conv_input_for_string_padding(
    func: Any,
    padding_style: Any,
    input: Any,
    dilation: Any,
    kernel_size: Any,
) -> Any: ...
def int_padding_for_string_padding(
    func: Any,
    padding_style: Any,
    dilation: Any,
    kernel_size: Any,
) -> Any: ...
def conv_padding_for_same(dilation: Any, kernel_size: Any) -> tuple[Any, Any]: ...
def conv_backward(func: Any, ctx: Any, grad_output: Any) -> Any: ...
def conv_unfold_weight_grad_sample(
    input: Any,
    grad_output: Any,
    weight_shape: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    func: Any,
) -> Any: ...
def conv_group_weight_grad_sample(
    input: Any,
    grad_output: Any,
    weight_shape: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    batch_size: Any,
    func: Any,
) -> Any: ...
def unfold3d(tensor: Any, kernel_size: Any, padding: Any, stride: Any, dilation: Any) -> Any: ...
