# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.dots3_note import nvidia as nvidia
from vllm.models.dots3_note.nvidia.mtp import Dots3NoteMTP as Dots3NoteMTP
from vllm.models.dots3_note.nvidia.multimodal import Dots3NoteForCausalLM as Dots3NoteForCausalLM
__all__ = ['Dots3NoteForCausalLM', 'Dots3NoteMTP']
