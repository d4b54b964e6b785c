# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
from typing import TypeAlias
TAtom: TypeAlias = int | float | bool | str
TField: TypeAlias = TAtom | list[TAtom]
TLazyField: TypeAlias = TField | Callable[[], TField]
open_source_signpost: Any
