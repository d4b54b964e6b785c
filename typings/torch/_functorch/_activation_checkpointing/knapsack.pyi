# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
def greedy_knapsack(
    memory: list[float],
    runtimes: list[float],
    max_memory: float,
) -> tuple[float, list[int], list[int]]: ...
def ilp_knapsack(
    memory: list[float],
    runtimes: list[float],
    max_memory: float,
) -> tuple[float, list[int], list[int]]: ...
def dp_knapsack(
    memory: list[float],
    runtime: list[float],
    max_memory: float,
) -> tuple[float, list[int], list[int]]: ...
def dp_knapsack_sliding_hirschberg(
    memory: list[float],
    runtime: list[float],
    max_memory: float,
) -> tuple[float, list[int], list[int]]: ...
