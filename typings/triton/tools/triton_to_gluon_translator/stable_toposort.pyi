# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Mapping
from triton.tools.triton_to_gluon_translator.ordered_set import ordered_set
def stable_toposort(edges: Mapping[int, ordered_set[int]]) -> list[int]: ...
