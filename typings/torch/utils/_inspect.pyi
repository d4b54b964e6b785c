# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import inspect
from typing import Any
def _signature_metadata(
    sig: inspect.Signature,
) -> tuple[tuple[inspect.Parameter, ...], bool, int]: ...
def _fast_bind(sig: inspect.Signature, *args: Any, **kwargs: Any) -> inspect.BoundArguments: ...
