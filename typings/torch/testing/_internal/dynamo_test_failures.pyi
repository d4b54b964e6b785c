# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
def find_test_dir() -> str | None: ...
test_dir: str | None
logger: Logger
FIXME_inductor_non_strict: set[str]
dynamo_expected_failures: set[str]
dynamo_skips: set[str]
inductor_expected_failures: set[str]
inductor_skips: set[str]
compiled_autograd_skips: set[str]
dynamo_failures_directory: str
dynamo_skips_directory: str
inductor_failures_directory: str
inductor_skips_directory: str
compiled_autograd_skips_directory: str
extra_dynamo_skips: set[str]
dynamo_intersection: set[str]
inductor_intersection: set[str]
test: str
