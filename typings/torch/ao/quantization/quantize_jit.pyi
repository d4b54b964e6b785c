# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
def _check_is_script_module(model: Any) -> None: ...
def _check_forward_method(model: Any) -> None: ...
def script_qconfig(qconfig: Any) -> Any: ...
def script_qconfig_dict(qconfig_dict: Any) -> dict[Any, Any]: ...
def fuse_conv_bn_jit(model: Any, inplace: Any = False) -> Any: ...
def _prepare_jit(
    model: Any,
    qconfig_dict: Any,
    inplace: Any = False,
    quant_type: Any = ...,
) -> Any: ...
def _prepare_ondevice_jit(
    model: Any,
    qconfig_dict: Any,
    method_name: Any = 'forward',
    inplace: Any = False,
    quant_type: Any = ...,
) -> Any: ...
def prepare_jit(model: Any, qconfig_dict: Any, inplace: Any = False) -> Any: ...
def prepare_dynamic_jit(model: Any, qconfig_dict: Any, inplace: Any = False) -> Any: ...
def _prepare_ondevice_dynamic_jit(
    model: Any,
    qconfig_dict: Any,
    method_name: Any = 'forward',
    inplace: Any = False,
) -> Any: ...
def _convert_jit(
    model: Any,
    inplace: Any = False,
    debug: Any = False,
    quant_type: Any = ...,
    preserved_attrs: Any = None,
) -> Any: ...
def _convert_ondevice_jit(
    model: Any,
    method_name: Any,
    inplace: Any = False,
    debug: Any = False,
    quant_type: Any = ...,
) -> Any: ...
def convert_jit(
    model: Any,
    inplace: Any = False,
    debug: Any = False,
    preserved_attrs: Any = None,
) -> Any: ...
def convert_dynamic_jit(
    model: Any,
    inplace: Any = False,
    debug: Any = False,
    preserved_attrs: Any = None,
) -> Any: ...
def _convert_ondevice_dynamic_jit(
    model: Any,
    method_name: Any,
    inplace: Any = False,
    debug: Any = False,
) -> Any: ...
def _quantize_ondevice_dynamic_jit_impl(
    model: Any,
    qconfig_dict: Any,
    method_name: Any,
    inplace: Any = False,
) -> Any: ...
def _quantize_jit(
    model: Any,
    qconfig_dict: Any,
    run_fn: Any = None,
    run_args: Any = None,
    inplace: Any = False,
    debug: Any = False,
    quant_type: Any = ...,
) -> Any: ...
def quantize_jit(
    model: Any,
    qconfig_dict: Any,
    run_fn: Any,
    run_args: Any,
    inplace: Any = False,
    debug: Any = False,
) -> Any: ...
def quantize_dynamic_jit(
    model: Any,
    qconfig_dict: Any,
    inplace: Any = False,
    debug: Any = False,
) -> Any: ...
def _quantize_ondevice_dynamic_jit(
    model: Any,
    qconfig_dict: Any,
    method_name: Any = 'forward',
    inplace: Any = False,
) -> Any: ...
__all__ = [
    'script_qconfig',
    'script_qconfig_dict',
    'fuse_conv_bn_jit',
    'prepare_jit',
    'prepare_dynamic_jit',
    'convert_jit',
    'convert_dynamic_jit',
    'quantize_jit',
    'quantize_dynamic_jit',
]
