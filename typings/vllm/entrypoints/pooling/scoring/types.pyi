# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing_extensions import Required
from typing import TypeAlias
from typing_extensions import TypedDict
from vllm.renderers.chat_utils import (
    ChatCompletionContentPartImageEmbedsParam,
    ChatCompletionContentPartImageParam,
    ChatCompletionContentPartTextParam,
    ChatCompletionContentPartVideoParam,
)
ScoreContentPartParam: TypeAlias = ChatCompletionContentPartImageParam | ChatCompletionContentPartImageEmbedsParam | ChatCompletionContentPartTextParam | ChatCompletionContentPartVideoParam
class ScoreMultiModalParam(TypedDict, total=False):
    content: Required[list[ScoreContentPartParam]]
ScoreInput = str | ScoreMultiModalParam
ScoreData = str | list[ScoreContentPartParam]
@dataclass(slots=True)
class ScoringData:
    data_1: list[ScoreData]
    data_2: list[ScoreData]
