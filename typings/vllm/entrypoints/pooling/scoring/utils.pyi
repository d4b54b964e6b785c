# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm import PromptType
from vllm.config import ModelConfig
from vllm.inputs import MultiModalDataDict, MultiModalUUIDDict
from vllm.renderers.chat_utils import (
    BaseMultiModalItemTracker,
    ChatTemplateContentFormat,
    ConversationMessage,
)
from vllm.entrypoints.pooling.scoring.types import ScoreData, ScoreInput, ScoringData
def get_num_special_tokens_for_pair(tokenizer: Any) -> int: ...
def truncate_text_to_tokens(text: str, tokenizer: Any, max_tokens: int) -> str: ...
def _truncate_text_to_tokens(text: str, tokenizer: Any, max_tokens: int) -> tuple[str, int]: ...
def compute_maxsim_score(q_emb: torch.Tensor, d_emb: torch.Tensor) -> torch.Tensor: ...
def _validate_mm_score_input(
    data: list[ScoreInput],
    is_multimodal_model: bool,
    architecture: str,
) -> list[ScoreData]: ...
def _validate_score_input_lens(data_1: list[ScoreData], data_2: list[ScoreData]) -> None: ...
def validate_score_input(
    data_1: ScoreInput | list[ScoreInput],
    data_2: ScoreInput | list[ScoreInput],
    is_multimodal_model: bool,
    architecture: str,
) -> ScoringData: ...
def score_data_to_prompts(
    data_list: list[ScoreData],
    role: str,
    model_config: ModelConfig,
) -> list[PromptType]: ...
def _ensure_str(content: list[ConversationMessage]) -> str: ...
def _parse_score_content(
    role: str,
    data: ScoreData,
    mm_tracker: BaseMultiModalItemTracker,
    content_format: ChatTemplateContentFormat = 'string',
) -> list[ConversationMessage]: ...
def parse_score_data_single(
    data: ScoreData,
    role: str,
    model_config: ModelConfig,
) -> tuple[str, MultiModalDataDict | None, MultiModalUUIDDict | None]: ...
def parse_score_messages(
    data_1: ScoreData,
    data_2: ScoreData,
    model_config: ModelConfig,
    content_format: ChatTemplateContentFormat = 'string',
) -> tuple[list[ConversationMessage], MultiModalDataDict | None, MultiModalUUIDDict | None]: ...
def truncate_score_content(
    content: str | list[dict[str, str]],
    tokenizer: Any,
    max_tokens: int,
) -> str | list[dict[str, str]]: ...
def compress_token_type_ids(token_type_ids: list[int]) -> tuple[int, int]: ...
