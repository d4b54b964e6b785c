# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.lora.request import LoRARequest
from vllm.lora.resolver import LoRAResolver
class FilesystemResolver(LoRAResolver):
    def __init__(self, lora_cache_dir: str) -> None: ...
    async def resolve_lora(self, base_model_name: str, lora_name: str) -> LoRARequest | None: ...
    async def _get_lora_req_from_path(
        self,
        lora_name: str,
        lora_path: str,
        base_model_name: str,
    ) -> LoRARequest | None: ...
    lora_cache_dir: str
def register_filesystem_resolver() -> None: ...
