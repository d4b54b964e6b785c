# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.multimodal.inputs import MultiModalKwargsItem
from vllm.v1.serial_utils import MsgpackDecoder, MsgpackEncoder
_encoder: MsgpackEncoder
_decoder: MsgpackDecoder
def encode_mm_kwargs_item(item: MultiModalKwargsItem) -> str: ...
def decode_mm_kwargs_item(data: str) -> MultiModalKwargsItem: ...
