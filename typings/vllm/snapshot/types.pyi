# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
@dataclass(frozen=True, slots=True)
class Oracle:
    token_ids: tuple[int, ...]
    text: str
    sampled_token_logprob: float
    def __post_init__(self) -> None: ...
def oracles_match(expected: Oracle, actual: Oracle) -> bool: ...
