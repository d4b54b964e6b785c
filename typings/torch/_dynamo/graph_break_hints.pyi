# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
USER_ERROR: list[str]
DYNAMO_BUG: list[str]
DIFFICULT: list[str]
FUNDAMENTAL: list[str]
SUPPORTABLE: list[str]
CAUSED_BY_EARLIER_GRAPH_BREAK: list[str]
INFERENCE_MODE: list[str]
SPARSE_TENSOR: list[str]
