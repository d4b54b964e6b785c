# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from collections.abc import Callable
from typing import Any
import torch
KeyPath = tuple[Any, ...]
NonTensorShapeFn = Callable[[int | float], tuple[Any, ...]]
def normalize_source_name(name: str) -> str: ...
def module_to_nested_dict(module: torch.nn.Module) -> dict[str, Any]: ...
def track_dynamism_across_examples(example_inputs: list[Any]) -> dict[Any, Any]: ...
def clone_and_convert_to_meta(example_input: Any) -> Any: ...
__all__ = [
    'normalize_source_name',
    'module_to_nested_dict',
    'track_dynamism_across_examples',
    'clone_and_convert_to_meta',
]
