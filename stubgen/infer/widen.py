"""Widens the type that mypy took from a variable's first value, to cover its later values.

A first value of `None` or `()` is a placeholder, so the type becomes the union of all the values.
Any other type `T` becomes `T | Any` if a later value does not fit it: that admits the value, and
refuses no use that mypy allows with the real package.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from mypy import nodes, types
from mypy.erasetype import erase_typevars, remove_instance_last_known_values
from mypy.subtypes import is_subtype
from mypy.typeops import make_simplified_union

from stubgen.infer.stores import ANY_NAME, CONTAINERS, Part, Store, find_stores

_MAX_UNION = 4  # Of the types beside a placeholder's own. More are written as `Any`.
_ANY = types.AnyType(types.TypeOfAny.special_form)
_NUMBERS = ("builtins.int", "builtins.float")


class Widener:
    """Reads one library alone, so that its stubs do not depend on what else is in the build."""

    def __init__(
        self, trees: Iterable[nodes.MypyFile], found: Mapping[nodes.Expression, types.Type]
    ) -> None:
        self._stores: defaultdict[str, list[Store]] = defaultdict(list)
        self._direct: defaultdict[nodes.SymbolNode, list[Store]] = defaultdict(list)
        self._subclasses: defaultdict[nodes.TypeInfo, list[nodes.TypeInfo]] = defaultdict(list)
        for tree in trees:
            for store in find_stores(tree, found):
                self._stores[store.name].append(store)
                for target in _targets(store):
                    self._direct[target].append(store)
            for info in _own_classes(tree):
                for base in info.mro[1:]:
                    self._subclasses[base].append(info)

    def type_of(
        self, variable: nodes.Var, module: str, owner: nodes.TypeInfo | None
    ) -> types.Type | None:
        """`owner` is the class that declares the variable, if one does."""
        is_declared = not variable.is_inferred or variable.explicit_self_type or variable.is_final
        is_member = owner is not None and owner.is_enum and variable.is_initialized_in_class
        if variable.type is None or is_declared or is_member:
            return variable.type
        first = types.get_proper_type(variable.type)
        if isinstance(first, types.NoneType) or _is_empty_tuple(first):
            return _union(first, self._later_values(variable, module, owner))
        # A function in a union would no longer be bound to `self`.
        if isinstance(first, types.FunctionLike) and not first.is_type_obj():
            return variable.type
        return _cover(variable.type, self._direct[variable])

    def _later_values(
        self, variable: nodes.Var, module: str, owner: nodes.TypeInfo | None
    ) -> Iterator[types.Type | None]:
        """A type from another module is left unknown: its import could close a cycle."""
        stores = self._direct[variable]
        if owner is not None:
            family = {base for info in [owner, *self._subclasses[owner]] for base in info.mro}
            stores = stores + [
                store
                for store in self._stores[variable.name] + self._stores[ANY_NAME]
                if _may_reach(store, family)
            ]
            for subclass in self._subclasses[owner]:
                if entry := subclass.names.get(variable.name):
                    is_known = isinstance(entry.node, nodes.Var) and subclass.module_name == module
                    yield entry.type if is_known or _is_none(entry.type) else None
        for store in stores:
            if store.part == "operand":
                yield None
            elif store.part == "whole":
                is_direct = store.name != ANY_NAME and bool(store.variable or store.receivers)
                is_known = is_direct and store.module == module
                yield store.value if is_known or _is_none(store.value) else None


def _own_classes(holder: nodes.MypyFile | nodes.TypeInfo) -> Iterator[nodes.TypeInfo]:
    for name, entry in holder.names.items():
        if isinstance(entry.node, nodes.TypeInfo) and entry.fullname == f"{holder.fullname}.{name}":
            yield entry.node
            yield from _own_classes(entry.node)


def _targets(store: Store) -> Iterator[nodes.SymbolNode]:
    if store.variable:
        yield store.variable
    for receiver in store.receivers:
        if (entry := receiver.get(store.name)) and entry.node:
            yield entry.node


def _may_reach(store: Store, family: set[nodes.TypeInfo]) -> bool:
    """Whether the store's object may be of a class whose bases are in `family`."""
    if store.variable:
        return False
    if store.name == ANY_NAME:
        return any(info in family and len(info.mro) > 1 for info in store.receivers)
    return not store.receivers or any(
        info in family or info.is_protocol or info.get(store.name) is None
        for info in store.receivers
    )


def _is_none(type_: types.Type | None) -> bool:
    return isinstance(types.get_proper_type(type_), types.NoneType)


def _is_empty_tuple(type_: types.Type | None) -> bool:
    proper = types.get_proper_type(type_)
    return (
        isinstance(proper, types.TupleType)
        and not proper.items
        and proper.partial_fallback.type.fullname == "builtins.tuple"
    )


def _union(placeholder: types.ProperType, values: Iterable[types.Type | None]) -> types.Type:
    later = [
        _ANY if value is None else _open(erase_typevars(remove_instance_last_known_values(value)))
        for value in values
        if not (_is_none(value) if _is_none(placeholder) else _is_empty_tuple(value))
    ]
    if not later:
        return placeholder
    if isinstance(placeholder, types.TupleType):
        placeholder = placeholder.partial_fallback.copy_modified(args=[_ANY])
        later = [value for value in later if not is_subtype(value, placeholder)]
    members = types.flatten_nested_unions([make_simplified_union(later)]) if later else []
    others = [member for member in members if not _is_none(member)]
    if len(others) > _MAX_UNION:
        others = [_ANY]
    none = [types.NoneType()] if any(map(_is_none, members)) else []
    return make_simplified_union([*others, placeholder, *none])


def _open(type_: types.Type) -> types.Type:
    """A container of `None` is there to be filled, perhaps through another name."""
    proper = types.get_proper_type(type_)
    if isinstance(proper, types.Instance) and proper.type.fullname in CONTAINERS:
        *keys, item = proper.args
        opened = types.UnionType([_ANY, item]) if _is_none(item) else _open(item)
        if opened is not item:
            return proper.copy_modified(args=[*keys, opened])
    return type_


def _cover(type_: types.Type, stores: list[Store]) -> types.Type:
    """`type_` itself if all the stores fit, and otherwise a copy with `Any` where they do not."""
    members = types.flatten_nested_unions([type_])
    is_number = any(types.is_named_instance(member, _NUMBERS) for member in members)
    parts: set[Part] = {"whole", "operand"} if is_number else {"whole"}
    present = [member for member in members if not _is_none(member)]
    # Of several containers, it is not known which one an item is for.
    if len(present) == 1 and (covered := _cover_contents(present[0], stores)) != present[0]:
        type_ = types.UnionType.make_union([covered, *filter(_is_none, members)])
    return _admit(type_, stores, parts)


def _cover_contents(type_: types.Type, stores: list[Store]) -> types.Type:
    proper = types.get_proper_type(_open(type_))
    if not isinstance(proper, types.Instance) or proper.type.fullname not in CONTAINERS:
        return type_
    *keys, item = proper.args
    arguments = [*(_admit(key, stores, {"key"}) for key in keys), _admit(item, stores, {"item"})]
    covered = proper.copy_modified(args=arguments)
    return type_ if covered == types.get_proper_type(type_) else covered


def _admit(type_: types.Type, stores: list[Store], parts: set[Part]) -> types.Type:
    # A subclass may have given the type variables other values.
    erased = erase_typevars(type_)
    values = [store.value for store in stores if store.part in parts and store.value is not None]
    if all(is_subtype(erase_typevars(value), erased) for value in values):
        return type_
    return types.UnionType([type_, _ANY])
