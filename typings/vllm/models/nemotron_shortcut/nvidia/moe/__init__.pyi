# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.nemotron_shortcut.nvidia.moe import (
    config as config,
    experts as experts,
    layer as layer,
    runner as runner,
)
from vllm.models.nemotron_shortcut.nvidia.moe.config import (
    NemotronShortcutMoEConfig as NemotronShortcutMoEConfig,
)
from vllm.models.nemotron_shortcut.nvidia.moe.experts import (
    NemotronShortcutRoutedExperts as NemotronShortcutRoutedExperts,
)
from vllm.models.nemotron_shortcut.nvidia.moe.layer import (
    NemotronShortcutMoE as NemotronShortcutMoE,
    NemotronShortcutMoEOutput as NemotronShortcutMoEOutput,
)
from vllm.models.nemotron_shortcut.nvidia.moe.runner import (
    NemotronShortcutMoERunner as NemotronShortcutMoERunner,
)
__all__ = [
    'NemotronShortcutMoE',
    'NemotronShortcutMoEConfig',
    'NemotronShortcutMoEOutput',
    'NemotronShortcutMoERunner',
    'NemotronShortcutRoutedExperts',
]
