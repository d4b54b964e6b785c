"""Finds the classes whose fit with their bases hangs on a package that is not installed.

A name from such a package is `Any`, and fits anything. Once a user installs the package, the same
class may turn out to break a rule, upstream as well as in the stub.
"""

import functools

from mypy import nodes, types
from mypy.typeanal import collect_all_inner_types

_NEVER_COMPARED = {"__init__", "__new__", "__init_subclass__"}


def fit_is_unknown(info: nodes.TypeInfo) -> bool:
    if info.fallback_to_any or any(map(_involves_absent_package, info.bases)):
        return True
    return any(
        name in other.names
        for base in info.mro
        for name in _members_of_unknown_type(base)
        for other in info.mro
        # A clash among the ancestors of a sole base is that base's own.
        if other is not base and (len(info.bases) > 1 or info is base or info is other)
    )


@functools.cache
def _members_of_unknown_type(info: nodes.TypeInfo) -> list[str]:
    return [
        name
        for name, entry in info.names.items()
        if name not in _NEVER_COMPARED and entry.type and _involves_absent_package(entry.type)
    ]


def _involves_absent_package(type_: types.Type) -> bool:
    return any(
        (isinstance(part, types.AnyType) and part.missing_import_name is not None)
        or (isinstance(part, types.Instance) and part.type.fallback_to_any)
        for part in types.get_proper_types([type_, *collect_all_inner_types(type_)])
    )
