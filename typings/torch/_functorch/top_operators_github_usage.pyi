# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
top_torch: list[tuple[str, int]]
top_nn_functional: list[tuple[str, int]]
top_nn_module: list[tuple[str, int, str | None]]
method_only_ops: list[str]
def get_nn_functional_top_list() -> list[tuple[str, int]]: ...
usage_count: dict[str, int]
