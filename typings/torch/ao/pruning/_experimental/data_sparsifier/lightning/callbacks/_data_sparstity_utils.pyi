# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import logging
logger: logging.Logger
def _attach_model_to_data_sparsifier(
    module: Any,
    data_sparsifier: Any,
    config: Any = None,
) -> None: ...
def _get_valid_name(name: Any) -> Any: ...
def _log_sparsified_level(model: Any, data_sparsifier: Any) -> None: ...
