"""Turns a function's `# type:` comments into annotations."""

import ast
import contextlib

from stubgen.stub import Function


def parse(source: bytes, name: str, python: tuple[int, int]) -> ast.Module:
    try:
        return ast.parse(source, name, type_comments=True, feature_version=python)
    except SyntaxError:  # Some prose begins with `# type:` where no type can stand.
        return ast.parse(source, name, feature_version=python)


def annotate(function: Function) -> None:
    arguments = function.args
    named = [*arguments.posonlyargs, *arguments.args, arguments.vararg]
    parameters = [*filter(None, [*named, *arguments.kwonlyargs, arguments.kwarg])]
    for parameter in parameters:
        if parameter.type_comment and not parameter.annotation:
            parameter.annotation = ast.Constant(parameter.type_comment.partition("#")[0])
        parameter.type_comment = None
    comment, function.type_comment = function.type_comment, None
    if not comment or function.returns:
        return
    with contextlib.suppress(SyntaxError):
        signature = ast.parse(comment, mode="func_type")
        function.returns = signature.returns
        # A method's comment may leave out `self`, and `(...)` leaves out all.
        if [*map(ast.unparse, signature.argtypes)] != ["..."]:
            for parameter, type_ in zip(parameters[::-1], signature.argtypes[::-1], strict=False):
                parameter.annotation = parameter.annotation or type_
