# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing_extensions import override
from vllm.renderers.hf import HfRenderer
from vllm.entrypoints.chat_utils import ChatTemplateContentFormat  # type: ignore[import-not-found]
from vllm.renderers.params import ChatParams
class HYV4Renderer(HfRenderer):
    @override
    def _resolve_content_format(self, params: ChatParams) -> ChatTemplateContentFormat: ...
