# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import typing_extensions
from torch.ao.quantization.observer import _is_activation_post_process
from torch.ao.quantization.utils import DEPRECATION_WARNING
is_activation_post_process = _is_activation_post_process
_DEFAULT_CUSTOM_CONFIG_DICT: dict[str, dict[type, type]]
def get_default_custom_config_dict() -> Any: ...
def _propagate_qconfig_helper(
    module: Any,
    qconfig_dict: Any,
    qconfig_parent: Any = None,
    prefix: Any = '',
    prepare_custom_config_dict: Any = None,
) -> None: ...
def propagate_qconfig_(
    module: Any,
    qconfig_dict: Any = None,
    prepare_custom_config_dict: Any = None,
) -> None: ...
def _observer_forward_hook(self: Any, input: Any, output: Any) -> Any: ...
def _observer_forward_pre_hook(self: Any, input: Any) -> Any: ...
def _register_activation_post_process_hook(module: Any, pre_hook: Any = False) -> None: ...
def _add_observer_(
    module: Any,
    qconfig_propagation_list: Any = None,
    non_leaf_module_list: Any = None,
    device: Any = None,
    custom_module_class_mapping: Any = None,
) -> None: ...
def _get_unique_devices_(module: Any) -> Any: ...
def add_quant_dequant(module: Any) -> Any: ...
@typing_extensions.deprecated(DEPRECATION_WARNING)
def prepare(
    model: Any,
    inplace: Any = False,
    allow_list: Any = None,
    observer_non_leaf_module_list: Any = None,
    prepare_custom_config_dict: Any = None,
) -> Any: ...
def _remove_activation_post_process(module: Any) -> None: ...
def _remove_qconfig(module: Any) -> None: ...
@typing_extensions.deprecated(DEPRECATION_WARNING)
def quantize(
    model: Any,
    run_fn: Any,
    run_args: Any,
    mapping: Any = None,
    inplace: Any = False,
) -> Any: ...
@typing_extensions.deprecated(DEPRECATION_WARNING)
def quantize_dynamic(
    model: Any,
    qconfig_spec: Any = None,
    dtype: Any = ...,
    mapping: Any = None,
    inplace: Any = False,
) -> Any: ...
@typing_extensions.deprecated(DEPRECATION_WARNING)
def prepare_qat(model: Any, mapping: Any = None, inplace: Any = False) -> Any: ...
@typing_extensions.deprecated(DEPRECATION_WARNING)
def quantize_qat(model: Any, run_fn: Any, run_args: Any, inplace: Any = False) -> Any: ...
@typing_extensions.deprecated(DEPRECATION_WARNING)
def convert(
    module: Any,
    mapping: Any = None,
    inplace: Any = False,
    remove_qconfig: Any = True,
    is_reference: Any = False,
    convert_custom_config_dict: Any = None,
    use_precomputed_fake_quant: Any = False,
) -> Any: ...
def _convert(
    module: Any,
    mapping: Any = None,
    inplace: Any = False,
    is_reference: Any = False,
    convert_custom_config_dict: Any = None,
    use_precomputed_fake_quant: Any = False,
) -> Any: ...
def swap_module(
    mod: Any,
    mapping: Any,
    custom_module_class_mapping: Any,
    use_precomputed_fake_quant: Any = False,
) -> Any: ...
def _get_observer_dict(mod: Any, target_dict: Any, prefix: Any = '') -> None: ...
__all__ = [
    'get_default_custom_config_dict',
    'propagate_qconfig_',
    'add_quant_dequant',
    'prepare',
    'quantize',
    'quantize_dynamic',
    'prepare_qat',
    'quantize_qat',
    'convert',
    'swap_module',
]
