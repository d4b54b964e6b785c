# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.nemotron_shortcut import nvidia as nvidia
from vllm.models.nemotron_shortcut.nvidia.model import (
    NemotronShortcutForCausalLM as NemotronShortcutForCausalLM,
)
from vllm.models.nemotron_shortcut.nvidia.mtp import NemotronShortcutMTP as NemotronShortcutMTP
from vllm.models.nemotron_shortcut.nvidia.vision import (
    NemotronShortcutForConditionalGeneration as NemotronShortcutForConditionalGeneration,
)
__all__ = [
    'NemotronShortcutForCausalLM',
    'NemotronShortcutForConditionalGeneration',
    'NemotronShortcutMTP',
]
