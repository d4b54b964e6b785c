# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import iinfo  # type: ignore[import-not-found, import-untyped]
from typing import Literal, TypeAlias
AudioResponseFormat: TypeAlias = Literal['json', 'text', 'srt', 'verbose_json', 'vtt']
TranscriptionResponseFormat: TypeAlias = AudioResponseFormat | Literal['diarized_json']
_LONG_INFO: iinfo
