# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
def _get_module(model: Any, submodule_key: Any) -> Any: ...
def _set_module(model: Any, submodule_key: Any, module: Any) -> None: ...
def fuse_known_modules(
    mod_list: Any,
    is_qat: Any,
    additional_fuser_method_mapping: Any = None,
) -> Any: ...
def _fuse_modules_helper(
    model: Any,
    modules_to_fuse: Any,
    is_qat: Any,
    fuser_func: Any = ...,
    fuse_custom_config_dict: Any = None,
) -> None: ...
def _fuse_modules(
    model: Any,
    modules_to_fuse: Any,
    is_qat: Any,
    inplace: Any = False,
    fuser_func: Any = ...,
    fuse_custom_config_dict: Any = None,
) -> Any: ...
def fuse_modules(
    model: Any,
    modules_to_fuse: Any,
    inplace: Any = False,
    fuser_func: Any = ...,
    fuse_custom_config_dict: Any = None,
) -> Any: ...
def fuse_modules_qat(
    model: Any,
    modules_to_fuse: Any,
    inplace: Any = False,
    fuser_func: Any = ...,
    fuse_custom_config_dict: Any = None,
) -> Any: ...
__all__ = ['fuse_known_modules', 'fuse_modules', 'fuse_modules_qat']
