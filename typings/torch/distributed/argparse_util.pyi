# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from argparse import Action
class env(Action):
    def __init__(
        self,
        dest: Any,
        default: Any = None,
        required: Any = False,
        **kwargs: Any,
    ) -> None: ...
    def __call__(
        self,
        parser: Any,
        namespace: Any,
        values: Any,
        option_string: Any = None,
    ) -> None: ...
class check_env(Action):
    def __init__(self, dest: Any, default: Any = False, **kwargs: Any) -> None: ...
    def __call__(
        self,
        parser: Any,
        namespace: Any,
        values: Any,
        option_string: Any = None,
    ) -> None: ...
