# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Protocol
class _LazyProtocol(Protocol):
    def _register_load_state_dict_pre_hook(self, hook: Any) -> Any: ...
    def register_forward_pre_hook(
        self,
        hook: Any,
        *,
        prepend: Any = False,
        with_kwargs: Any = False,
    ) -> Any: ...
    def _lazy_load_hook(
        self,
        state_dict: Any,
        prefix: Any,
        local_metadata: Any,
        strict: Any,
        missing_keys: Any,
        unexpected_keys: Any,
        error_msgs: Any,
    ) -> Any: ...
    def _get_name(self) -> Any: ...
    def _infer_parameters(self, module: Any, input: Any) -> Any: ...
    @property
    def _parameters(self) -> Any: ...
    @property
    def _buffers(self) -> Any: ...
    @property
    def _non_persistent_buffers_set(self) -> Any: ...
    @property
    def _load_hook(self) -> Any: ...
    @property
    def _initialize_hook(self) -> Any: ...
class LazyModuleMixin:
    cls_to_become: type[Any] | None = None
    def __init__(self: _LazyProtocol, *args: Any, **kwargs: Any) -> None: ...
    def _save_to_state_dict(
        self: _LazyProtocol,
        destination: Any,
        prefix: Any,
        keep_vars: Any,
    ) -> None: ...
    def _lazy_load_hook(
        self: _LazyProtocol,
        state_dict: Any,
        prefix: Any,
        local_metadata: Any,
        strict: Any,
        missing_keys: Any,
        unexpected_keys: Any,
        error_msgs: Any,
    ) -> None: ...
    def initialize_parameters(self: _LazyProtocol, *args: Any, **kwargs: Any) -> Any: ...
    def has_uninitialized_params(self: _LazyProtocol) -> bool: ...
    def _infer_parameters(
        self: _LazyProtocol,
        module: Any,
        args: Any,
        kwargs: Any = None,
    ) -> None: ...
    def _replicate_for_data_parallel(self: _LazyProtocol) -> Any: ...
    _load_hook: Any
    _initialize_hook: Any
__all__ = ['LazyModuleMixin']
