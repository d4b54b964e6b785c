# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Sequence
from vllm.inputs import EngineInput
from vllm.renderers.hf import HfRenderer
from vllm.renderers.inputs import TokPrompt
from vllm.renderers.params import TokenizeParams
class UnlimitedOCR2Renderer(HfRenderer):
    def _validate_pages(self, ids: Sequence[int], offsets: Sequence[int]) -> None: ...
    def validate_token_ids(
        self,
        token_ids: Sequence[int],
        *,
        parameter: str | None = None,
    ) -> None: ...
    def _validate_prompt(self, prompt: TokPrompt) -> None: ...
    def _validate_result(self, inputs: EngineInput) -> EngineInput: ...
    def process_for_engine(
        self,
        prompt: TokPrompt,
        arrival_time: float,
        *,
        skip_mm_cache: bool = False,
        tok_params: TokenizeParams | None = None,
    ) -> EngineInput: ...
    async def process_for_engine_async(
        self,
        prompt: TokPrompt,
        arrival_time: float,
        *,
        skip_mm_cache: bool = False,
        tok_params: TokenizeParams | None = None,
    ) -> EngineInput: ...
