"""Takes what Python 3.11 added to `typing` from `typing_extensions`, which every checker has."""

import ast

from stubgen.stub import Stub

_SINCE_3_11 = {
    *("Self", "Never", "LiteralString", "Required", "NotRequired", "Unpack", "TypeVarTuple"),
    *("assert_never", "assert_type", "dataclass_transform", "reveal_type"),
}


def use_backports(stub: Stub) -> None:
    for statement in stub.body:
        match statement:
            case ast.ImportFrom("typing", [ast.alias(name)]) if name in _SINCE_3_11:
                statement.module = "typing_extensions"
