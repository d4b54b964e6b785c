# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from typing import Any
import functools
from enum import Enum
from collections.abc import Callable
log: Logger
def _print_debugging_tensor_value_info(msg: Any, arg: Any) -> None: ...
class IntermediateValueDebuggingLevel(Enum):
    OFF = '0'
    SAVE_ONLY = '1'
    PRINT_ONLY = '2'
    PRINT_KERNEL_NAMES_ONLY = '3'
class DebugPrinterManager:
    def __init__(
        self,
        debug_printer_level: Any,
        use_array_ref: bool,
        writeline: Callable[..., None] | None = None,
        args_to_print_or_save: list[str] | None = None,
        kernel_name: str = '',
        kernel: Any = None,
        arg_signatures: list[type] | None = None,
        kernel_type: Any = None,
    ) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(
        self,
        args_to_print_or_save: Any,
        kernel_name: Any,
        arg_signatures: Any,
    ) -> None: ...
    def _perform_debug_print_or_save_helper(
        self,
        args_to_print_or_save: Any,
        kernel_name: Any,
        before_launch: Any,
        arg_signatures: list[type] | None = None,
    ) -> None: ...
    @functools.lru_cache
    def _get_debug_filtered_kernel_names(self) -> list[str]: ...
    def set_printer_args(
        self,
        args_to_print_or_save: list[str],
        kernel_name: str,
        arg_signatures: list[type] | None,
        kernel: Any,
        kernel_type: Any = None,
    ) -> None: ...
    def codegen_model_inputs_value_print(self, input_args_to_print: list[str]) -> None: ...
    def codegen_intermediate_tensor_value_save(
        self,
        args_to_save: Any,
        kernel_name: Any,
        before_launch: Any = True,
        arg_signatures: list[type] | None = None,
    ) -> None: ...
    def codegen_intermediate_tensor_value_print(
        self,
        args_to_print: Any,
        kernel_name: Any,
        before_launch: Any = True,
        arg_signatures: list[type] | None = None,
    ) -> None: ...
    debug_printer_level: IntermediateValueDebuggingLevel
    use_array_ref: bool
    args_to_print_or_save: list[str]
    kernel_name: str
    arg_signatures: list[type] | None
    kernel: Any
    filtered_kernel_names_to_print: list[str]
    kernel_type: Any | None
