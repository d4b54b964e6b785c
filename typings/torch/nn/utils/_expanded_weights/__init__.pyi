# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.nn.utils._expanded_weights import (
    conv_expanded_weights as conv_expanded_weights,
    embedding_expanded_weights as embedding_expanded_weights,
    expanded_weights_impl as expanded_weights_impl,
    group_norm_expanded_weights as group_norm_expanded_weights,
    instance_norm_expanded_weights as instance_norm_expanded_weights,
    layer_norm_expanded_weights as layer_norm_expanded_weights,
    linear_expanded_weights as linear_expanded_weights,
)
from torch.nn.utils._expanded_weights.conv_expanded_weights import (
    ConvPerSampleGrad as ConvPerSampleGrad,
)
from torch.nn.utils._expanded_weights.embedding_expanded_weights import (
    EmbeddingPerSampleGrad as EmbeddingPerSampleGrad,
)
from torch.nn.utils._expanded_weights.expanded_weights_impl import ExpandedWeight as ExpandedWeight
from torch.nn.utils._expanded_weights.group_norm_expanded_weights import (
    GroupNormPerSampleGrad as GroupNormPerSampleGrad,
)
from torch.nn.utils._expanded_weights.instance_norm_expanded_weights import (
    InstanceNormPerSampleGrad as InstanceNormPerSampleGrad,
)
from torch.nn.utils._expanded_weights.layer_norm_expanded_weights import (
    LayerNormPerSampleGrad as LayerNormPerSampleGrad,
)
from torch.nn.utils._expanded_weights.linear_expanded_weights import (
    LinearPerSampleGrad as LinearPerSampleGrad,
)
__all__ = ['ExpandedWeight']
