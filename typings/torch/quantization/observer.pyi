# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.quantization.observer import (
    default_observer as default_observer,
    default_per_channel_weight_observer as default_per_channel_weight_observer,
    default_placeholder_observer as default_placeholder_observer,
    default_weight_observer as default_weight_observer,
    HistogramObserver as HistogramObserver,
    ObserverBase as ObserverBase,
)
