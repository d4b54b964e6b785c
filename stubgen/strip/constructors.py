"""Spells out the constructor of a dataclass that has `InitVar` fields.

mypy forgets those fields whenever it makes a second pass over the dataclasses of an import cycle,
and whether it does depends on the order in which it happens to meet the modules.
"""

import ast

from stubgen.stub import bound_name, keyword_flag, last_name


def add_constructor(node: ast.ClassDef) -> None:
    fields = [
        (name, statement)
        for statement in node.body
        if isinstance(statement, ast.AnnAssign)
        and last_name(statement.annotation) != "ClassVar"
        and (name := bound_name(statement))
    ]
    if (
        not any(last_name(field.annotation) == "InitVar" for _, field in fields)
        or any(last_name(base) not in {"Generic", "ABC"} for base in node.bases)  # More fields.
        or "__init__" in map(bound_name, node.body)
    ):
        return
    by_keyword = any(keyword_flag(decorator, "kw_only") for decorator in node.decorator_list)
    positional: list[str] = []
    keywords: list[str] = []
    for name, field in fields:
        annotation = field.annotation
        if last_name(annotation) == "KW_ONLY":
            by_keyword = True
        elif keyword_flag(field.value, "init") is not False:
            if last_name(annotation) == "InitVar" and isinstance(annotation, ast.Subscript):
                annotation = annotation.slice
            own = keyword_flag(field.value, "kw_only")
            group = keywords if (by_keyword if own is None else own) else positional
            is_optional = _has_default(field.value) or (
                group is positional and any(other.endswith("= ...") for other in group)
            )
            group.append(f"{name}: {ast.unparse(annotation)}{' = ...' * is_optional}")
    parameters = ", ".join(["self", *positional, *(["*", *keywords] if keywords else [])])
    # First, where no field's name can hide a type.
    node.body[:0] = ast.parse(f"def __init__({parameters}) -> None: ...").body


def _has_default(value: ast.expr | None) -> bool:
    if isinstance(value, ast.Call):
        return bool(value.args or {k.arg for k in value.keywords} - {"init", "kw_only", "alias"})
    return value is not None
