# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Literal
GenerationTask = Literal['generate', 'transcription', 'realtime']
GENERATION_TASKS: tuple[GenerationTask, ...]
PoolingTask = Literal['embed', 'classify', 'token_embed', 'token_classify', 'plugin', 'embed&token_classify']
POOLING_TASKS: tuple[PoolingTask, ...]
_REMOVED_POOLING_TASK_MESSAGES: dict[str, str]
def check_removed_pooling_task(task: object) -> None: ...
ScoreType = Literal['bi-encoder', 'cross-encoder', 'late-interaction']
SCORE_TYPE_MAP: dict[PoolingTask, ScoreType]
FrontendTask = Literal['render']
FRONTEND_TASKS: tuple[FrontendTask, ...]
SupportedTask = Literal[GenerationTask, PoolingTask, FrontendTask]
FALLBACK_SUPPORTED_TASKS: tuple[SupportedTask, ...]
