# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from vllm.logger import _VllmLogger
from collections.abc import Callable
from typing import Any
from torch.library import Library  # type: ignore[import-not-found, import-untyped]
from vllm.kernels.helion.case_key import CaseKey
import helion  # type: ignore[import-not-found, import-untyped]
from helion.autotuner.base_search import BaseAutotuner  # type: ignore[attr-defined, import-not-found, import-untyped]
from helion.runtime.config import Config  # type: ignore[attr-defined, import-not-found, import-untyped]
_HOP_AVAILABLE: bool
logger: _VllmLogger
vllm_helion_lib: Library
ConfigPicker = Callable[[tuple[Any, ...], list[CaseKey]], CaseKey | None]
def validate_helion_settings(helion_settings: helion.Settings | None, op_name: str) -> None: ...
def create_helion_decorated_kernel(
    raw_kernel_func: Callable[..., Any],
    helion_settings: helion.Settings | None = None,
    extra_kwargs: dict[str, Any] | None = None,
) -> Any: ...
class PresetConfigSearch(BaseAutotuner):
    def __init__(
        self,
        args: tuple[Any, ...],
        config_selector: Callable[[tuple[Any, ...]], Config],
    ) -> None: ...
    def autotune(self, *, skip_cache: bool = False) -> Config: ...
    args: tuple[Any, ...]
    config_selector: Callable[[tuple[Any, ...]], Config]
class ConfiguredHelionKernel:
    def __init__(
        self,
        op_name: str,
        config_picker: ConfigPicker | None,
        raw_kernel_func: Callable[..., Any],
        helion_settings: helion.Settings | None = None,
    ) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def _create_key_computer(self): ...
    def _create_config_selector(self, key_computer: Any): ...
    def _load_platform_configs(self) -> None: ...
    def _create_decorated_kernel(self) -> Callable[..., Any]: ...
    op_name: str
    config_picker: ConfigPicker | None
    raw_kernel_func: Callable[..., Any]
    helion_settings: helion.Settings | None
    _decorated_kernel: Callable[..., Any]
    platform: str
    configs: dict[CaseKey, Any]
class HelionKernelWrapper:
    def __init__(
        self,
        raw_kernel_func: Callable[..., Any],
        op_name: str,
        fake_impl: Callable[..., Any] | None,
        config_picker: ConfigPicker,
        mutates_args: list[str] | None = None,
        helion_settings: helion.Settings | None = None,
        input_generator: Callable[[], dict[CaseKey, tuple[Any, ...]]] | None = None,
    ) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def get_inputs(self) -> dict[CaseKey, tuple[Any, ...]]: ...
    def run_autotune(self, inputs: tuple[Any, ...], autotune_effort: str = 'quick') -> Config: ...
    def get_configured_op(self) -> ConfiguredHelionKernel: ...
    def _get_or_register_custom_op(self) -> Any: ...
    raw_kernel_func: Callable[..., Any]
    op_name: str
    _fake_impl: Callable[..., Any] | None
    helion_settings: helion.Settings | None
    _config_picker: Callable[[tuple[Any, ...], list[CaseKey]], CaseKey | None]
    _input_generator: Callable[[], dict[CaseKey, tuple[Any, ...]]] | None
    _mutates_args: list[str] | None
    _configured_kernel: ConfiguredHelionKernel | None
    _disabled: bool
    _disabled_reason: str | None
_REGISTERED_KERNELS: dict[str, HelionKernelWrapper]
def get_registered_kernels() -> dict[str, HelionKernelWrapper]: ...
def get_kernel_by_name(kernel_name: str) -> HelionKernelWrapper | None: ...
def infer_fake_impl(
    kernel_func: Callable[..., Any],
    helion_settings: helion.Settings | None = None,
) -> Callable[..., Any]: ...
def register_kernel(
    op_name: str | None = None,
    *,
    config_picker: ConfigPicker,
    fake_impl: Callable[..., Any] | None = None,
    mutates_args: list[str] | None = None,
    helion_settings: helion.Settings | None = None,
    input_generator: Callable[[], dict[CaseKey, tuple[Any, ...]]] | None = None,
) -> Callable[[Callable], HelionKernelWrapper]: ...
def _register_vllm_helion_dynamo_variable() -> None: ...
