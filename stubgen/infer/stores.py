"""Finds each statement that puts a value in a global, an attribute, or a container held by one."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from mypy import nodes, types

ADDERS = {"add", "append", "appendleft", "insert", "setdefault"}
"""Methods whose last argument becomes an item."""
MERGERS = {"extend", "update"}
SETTERS = {"setattr", "__setattr__"}
CONTAINERS = {
    "builtins.dict",
    "builtins.list",
    "builtins.set",
    "collections.OrderedDict",
    "collections.defaultdict",
    "collections.deque",
}
ANY_NAME = "*"
"""The name of an attribute that is computed, as in `setattr(self, key, value)`."""

_UNKNOWN = (types.NoneType, types.AnyType, types.PartialType)

Part = Literal["whole", "operand", "key", "item"]
_Value = tuple[Part, types.Type | None]


@dataclass(frozen=True, slots=True)
class Store:
    module: str
    """Where the statement is."""
    name: str
    variable: nodes.Var | None
    """The target, if it is reached through no object."""
    receivers: tuple[nodes.TypeInfo, ...]
    """The classes that the object may have. Empty if they are unknown."""
    part: Part
    value: types.Type | None
    """None if it is unknown."""


def find_stores(tree: nodes.MypyFile, found: Mapping[nodes.Expression, types.Type]) -> list[Store]:
    """`found` holds the type of each expression that mypy has checked."""
    finder = _Finder(tree, found)
    return [store for statement in _statements(tree.defs) for store in finder.stores(statement)]


def _statements(body: Iterable[nodes.Statement | None]) -> Iterator[nodes.Statement]:
    for statement in body:
        if statement is None:
            continue
        yield statement
        match statement:
            case nodes.Block():
                yield from _statements(statement.body)
            case nodes.ClassDef():
                yield from _statements([statement.defs])
            case nodes.OverloadedFuncDef():
                yield from _statements([*statement.items, statement.impl])
            case nodes.Decorator():
                yield from _statements([statement.func])
            case nodes.FuncDef() | nodes.WithStmt():
                yield from _statements([statement.body])
            case nodes.IfStmt():
                yield from _statements([*statement.body, statement.else_body])
            case nodes.ForStmt() | nodes.WhileStmt():
                yield from _statements([statement.body, statement.else_body])
            case nodes.MatchStmt():
                yield from _statements(statement.bodies)
            case nodes.TryStmt():
                yield from _statements([statement.body, *statement.handlers])
                yield from _statements([statement.else_body, statement.finally_body])


class _Finder:
    def __init__(self, tree: nodes.MypyFile, found: Mapping[nodes.Expression, types.Type]) -> None:
        self._module = tree.fullname
        self._globals = tree.names
        self._found = found

    def stores(self, statement: nodes.Statement) -> Iterator[Store]:
        match statement:
            case nodes.AssignmentStmt():
                for lvalue in statement.lvalues:
                    yield from self._assignment(lvalue, statement.rvalue)
            case nodes.OperatorAssignmentStmt(lvalue=nodes.IndexExpr() as item):
                yield from self._into(item.base, [("item", self._number(statement.rvalue))])
            case nodes.OperatorAssignmentStmt():
                operand: _Value = ("operand", self._type(statement.rvalue))
                yield from self._into(statement.lvalue, [operand, *self._items(statement.rvalue)])
            case nodes.ForStmt():
                yield from self._assignment(statement.index, None)
            case nodes.WithStmt():
                for target in filter(None, statement.target):
                    yield from self._assignment(target, None)
            case nodes.ExpressionStmt(expr=nodes.CallExpr() as call):
                yield from self._call(call)
            case nodes.Import(ids=names) | nodes.ImportFrom(names=names):
                for name, alias in names:
                    yield from self._rebinding(alias or name.partition(".")[0])
            case nodes.FuncDef() | nodes.ClassDef():
                yield from self._rebinding(statement.name)

    def _rebinding(self, name: str) -> Iterator[Store]:
        """An import or a definition is taken to be global, if a global has its name."""
        entry = self._globals.get(name)
        variable = entry.node if entry else None
        if isinstance(variable, nodes.Var) and variable.fullname == f"{self._module}.{name}":
            yield Store(self._module, name, variable, (), "whole", None)

    def _assignment(
        self, target: nodes.Expression, value: nodes.Expression | None
    ) -> Iterator[Store]:
        match target:
            case nodes.TupleExpr() | nodes.ListExpr():
                values = value.items if isinstance(value, nodes.TupleExpr) else []
                paired = len(values) == len(target.items)
                for index, item in enumerate(target.items):
                    yield from self._assignment(item, values[index] if paired else None)
            case nodes.StarExpr():
                yield from self._assignment(target.expr, None)
            case nodes.IndexExpr(index=nodes.SliceExpr()):
                yield from self._into(target.base, self._items(value))
            case nodes.IndexExpr():
                key: _Value = ("key", self._type(target.index))
                yield from self._into(target.base, [key, ("item", self._type(value))])
            case _:
                yield from self._into(target, [("whole", self._type(value)), *self._items(value)])

    def _call(self, call: nodes.CallExpr) -> Iterator[Store]:
        match call.callee, call.args:
            case nodes.MemberExpr(expr=container, name=method), [*_, last] if method in ADDERS:
                yield from self._into(container, [("item", self._type(last))])
            case nodes.MemberExpr(expr=container, name=method), [other] if method in MERGERS:
                yield from self._into(container, self._items(other))
            case nodes.NameExpr(name=name) | nodes.MemberExpr(name=name), [
                receiver,
                key,
                value,
            ] if name in SETTERS:
                attribute = key.value if isinstance(key, nodes.StrExpr) else ANY_NAME
                yield from self._on(receiver, attribute, [("whole", self._type(value))])

    def _into(self, target: nodes.Expression, values: list[_Value]) -> Iterator[Store]:
        match target:
            case nodes.NameExpr(node=nodes.Var() as variable) if target.kind != nodes.LDEF:
                for value in values:
                    yield Store(self._module, variable.name, variable, (), *value)
            case nodes.MemberExpr():
                yield from self._on(target.expr, target.name, values)

    def _on(self, receiver: nodes.Expression, name: str, values: list[_Value]) -> Iterator[Store]:
        variable, classes = None, tuple(_classes(self._found.get(receiver)))
        if isinstance(receiver, nodes.RefExpr) and isinstance(receiver.node, nodes.MypyFile):
            entry = receiver.node.names.get(name)
            if entry is None or not isinstance(entry.node, nodes.Var):
                return
            variable, classes = entry.node, ()
        for value in values:
            yield Store(self._module, name, variable, classes, *value)

    def _type(self, value: nodes.Expression | None) -> types.Type | None:
        """Only the literal is sure to be `None`: a variable of that type may be a placeholder."""
        if isinstance(value, nodes.NameExpr) and value.name == "None":
            return types.NoneType()
        found = types.get_proper_type(self._found.get(value)) if value else None
        return None if isinstance(found, _UNKNOWN) else found

    def _number(self, value: nodes.Expression) -> types.Type | None:
        found = self._type(value)
        return found if found and types.is_named_instance(found, "builtins.float") else None

    def _items(self, value: nodes.Expression | None) -> list[_Value]:
        """mypy gives a display the type of its target, so it is read item by item."""
        match value:
            case nodes.ListExpr() | nodes.SetExpr():
                return [("item", self._type(item)) for item in value.items]
            case nodes.ListComprehension() | nodes.SetComprehension():
                return [("item", self._type(value.generator.left_expr))]
            case nodes.DictionaryComprehension():
                return [("key", self._type(value.key)), ("item", self._type(value.value))]
            case nodes.DictExpr():
                pairs = [(key, item) for key, item in value.items if key]
                keys: list[_Value] = [("key", self._type(key)) for key, _ in pairs]
                return keys + [("item", self._type(item)) for _, item in pairs]
        found = types.get_proper_type(self._type(value))
        if isinstance(found, types.Instance) and found.type.fullname in CONTAINERS:
            return [("item", found.args[-1])]
        return []


def _classes(type_: types.Type | None) -> Iterator[nodes.TypeInfo]:
    match proper := types.get_proper_type(type_):
        case types.Instance():
            yield proper.type
        case types.TupleType():
            yield proper.partial_fallback.type
        case types.TypeType():
            yield from _classes(proper.item)
        case types.TypeVarType():
            yield from _classes(proper.upper_bound)
        case types.FunctionLike() if proper.is_type_obj():
            yield proper.type_object()
        case types.UnionType():
            for item in proper.items:
                yield from _classes(item)
