# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class ChatGLMConfig(PreTrainedConfig):
    model_type: str = ...
    attribute_map: dict[str, str] = ...
    def __init__(
        self,
        num_layers: Any = 28,
        padded_vocab_size: Any = 65024,
        hidden_size: Any = 4096,
        ffn_hidden_size: Any = 13696,
        kv_channels: Any = 128,
        num_attention_heads: Any = 32,
        seq_length: Any = 2048,
        hidden_dropout: Any = 0.0,
        attention_dropout: Any = 0.0,
        layernorm_epsilon: Any = 1e-05,
        rmsnorm: Any = True,
        apply_residual_connection_post_layernorm: Any = False,
        post_layer_norm: Any = True,
        add_bias_linear: Any = False,
        add_qkv_bias: Any = False,
        interleaved_qkv: Any = False,
        bias_dropout_fusion: Any = True,
        multi_query_attention: Any = False,
        multi_query_group_num: Any = 1,
        apply_query_key_layer_scaling: Any = True,
        attention_softmax_in_fp32: Any = True,
        fp32_residual_connection: Any = False,
        quantization_bit: Any = 0,
        pre_seq_len: Any = None,
        prefix_projection: Any = False,
        **kwargs: Any,
    ) -> None: ...
    num_layers: Any
    vocab_size: Any
    padded_vocab_size: Any
    hidden_size: Any
    ffn_hidden_size: Any
    kv_channels: Any
    num_attention_heads: Any
    seq_length: Any
    max_position_embeddings: Any
    hidden_dropout: Any
    attention_dropout: Any
    layernorm_epsilon: Any
    rmsnorm: Any
    apply_residual_connection_post_layernorm: Any
    post_layer_norm: Any
    add_bias_linear: Any
    add_qkv_bias: Any
    bias_dropout_fusion: Any
    multi_query_attention: Any
    multi_query_group_num: Any
    apply_query_key_layer_scaling: Any
    attention_softmax_in_fp32: Any
    fp32_residual_connection: Any
    quantization_bit: Any
    pre_seq_len: Any
    prefix_projection: Any
    interleaved_qkv: Any
