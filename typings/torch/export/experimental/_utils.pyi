# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
logger: Logger
def _get_main_cpp_file(
    package_name: str,
    model_names: list[str],
    example_inputs_map: dict[str, int] | None,
    device_type: str,
) -> str: ...
def _get_make_file(package_name: str, model_names: list[str], device_type: str) -> str: ...
__all__ = []
