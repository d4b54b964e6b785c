# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from collections.abc import Iterable, Sequence
from vllm.parser.engine.registered_adapters import MuseParserReasoningAdapter
class MuseEngineReasoningParser(MuseParserReasoningAdapter):  # type: ignore[valid-type]
    def is_reasoning_end_streaming(
        self,
        input_ids: Sequence[int],
        delta_ids: Iterable[int],
    ) -> bool: ...
    def count_reasoning_tokens(self, token_ids: Sequence[int]) -> int: ...
