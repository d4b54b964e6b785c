"""Each family's configuration, by `model_type`, with the kinds of layer that its real models have.

Windows, chunks and top-k limits are far shorter than the tests' prompts.
"""

TEXT = {
    "vocab_size": 320,
    "hidden_size": 64,
    "intermediate_size": 128,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 1024,
    "initializer_range": 0.1,
    "tie_word_embeddings": False,
    "pad_token_id": 0,
    "bos_token_id": 1,
    "eos_token_id": 2,
}
GROUPED = TEXT | {"head_dim": 32}
EXPERTS = {"num_experts_per_tok": 2, "moe_intermediate_size": 32}
ROUTED = EXPERTS | {"n_routed_experts": 4, "n_group": 1, "topk_group": 1}
LATENT = TEXT | {
    "num_key_value_heads": 4,
    "kv_lora_rank": 32,
    "q_lora_rank": 32,
    "qk_rope_head_dim": 16,
    "qk_nope_head_dim": 16,
    "v_head_dim": 32,
}
DEEPSEEK = LATENT | ROUTED | {"first_k_dense_replace": 1}
INDEXER = {"index_topk": 16, "index_head_dim": 32, "index_n_heads": 16}
VISION = {
    "hidden_size": 32,
    "intermediate_size": 32,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
}

QWEN_ROPE = {"rope_type": "default", "rope_theta": 1e4, "mrope_interleaved": True}
QWEN3_5 = GROUPED | {
    "num_hidden_layers": 4,
    "full_attention_interval": 4,
    "linear_key_head_dim": 32,
    "linear_value_head_dim": 32,
    "linear_num_key_heads": 2,
    "linear_num_value_heads": 4,
    "rope_parameters": QWEN_ROPE | {"mrope_section": [2, 1, 1], "partial_rotary_factor": 0.25},
}
QWEN_VISION = {
    "depth": 1,
    "hidden_size": 32,
    "intermediate_size": 32,
    "num_heads": 2,
    "out_hidden_size": 64,
    "num_position_embeddings": 16,
}
GEMMA = GROUPED | {"sliding_window": 8, "tie_word_embeddings": True, "initializer_range": 0.05}
GEMMA_LAYERS = ["sliding_attention", "full_attention"]


def _multimodal(text, vision, **others):
    tied = text["tie_word_embeddings"]
    return {"text_config": text, "vision_config": vision, "tie_word_embeddings": tied, **others}


CONFIGS = {
    "qwen3_5": _multimodal(QWEN3_5, QWEN_VISION),
    "qwen3_5_moe": _multimodal(
        QWEN3_5 | EXPERTS | {"num_experts": 4, "shared_expert_intermediate_size": 32}, QWEN_VISION
    ),
    "qwen3_vl": _multimodal(
        GROUPED | {"rope_parameters": QWEN_ROPE | {"mrope_section": [6, 5, 5]}},
        QWEN_VISION | {"deepstack_visual_indexes": [0]},
    ),
    "gemma3": _multimodal(
        GEMMA | {"layer_types": GEMMA_LAYERS, "sliding_window_pattern": 2},
        VISION | {"image_size": 28, "patch_size": 14},
        mm_tokens_per_image=4,
    ),
    "gemma4": _multimodal(
        GEMMA
        | {
            "num_hidden_layers": 4,
            "layer_types": GEMMA_LAYERS * 2,
            "num_kv_shared_layers": 2,
            "global_head_dim": 64,
            "vocab_size_per_layer_input": 320,
            "hidden_size_per_layer_input": 16,
            "final_logit_softcapping": 30.0,
        },
        VISION | {"num_key_value_heads": 2, "head_dim": 16, "position_embedding_size": 16},
    ),
    "glm4_moe": GROUPED | ROUTED | {"use_qk_norm": True, "attention_bias": True},
    "glm_moe_dsa": DEEPSEEK | INDEXER,
    "deepseek_v3": DEEPSEEK,
    "deepseek_v32": DEEPSEEK | INDEXER,
    "deepseek_v4": GROUPED
    | EXPERTS
    | INDEXER
    | {
        "num_key_value_heads": 1,
        "n_routed_experts": 4,
        "q_lora_rank": 32,
        "o_groups": 2,
        "o_lora_rank": 16,
        "sliding_window": 8,
        "partial_rotary_factor": 0.25,
        "layer_types": ["heavily_compressed_attention", "compressed_sparse_attention"],
        "mlp_layer_types": ["moe", "moe"],
    },
    "kimi_k25": _multimodal(
        DEEPSEEK | {"model_type": "deepseek_v3"},
        VISION | {"pos_emb_height": 4, "pos_emb_width": 4},
        projection_hidden_size=32,
    ),
    "kimi_linear": LATENT
    | EXPERTS
    | {
        "q_lora_rank": None,
        "num_local_experts": 4,
        "layer_types": ["linear_attention", "full_attention"],
        "linear_head_dim": 32,
        "linear_num_heads": 2,
    },
    "minimax_m2": GROUPED | {"num_local_experts": 4, "num_experts_per_tok": 2},
    "mistral3": _multimodal(
        GROUPED
        | {
            "model_type": "ministral3",
            "rope_parameters": {
                "rope_type": "yarn",
                "rope_theta": 1e4,
                "factor": 32.0,
                "original_max_position_embeddings": 32,
                "beta_fast": 32.0,
                "beta_slow": 1.0,
                "mscale": 1.0,
                "mscale_all_dim": 1.0,
                "llama_4_scaling_beta": 0.1,
            },
        },
        VISION | {"model_type": "pixtral", "head_dim": 16, "image_size": 28, "patch_size": 14},
        image_token_index=319,
    ),
    "nemotron_h": {name: value for name, value in GROUPED.items() if name != "num_hidden_layers"}
    | ROUTED
    | {
        "hybrid_override_pattern": "M-*EM",
        "moe_shared_expert_intermediate_size": 32,
        "ssm_state_size": 32,
        "mamba_num_heads": 4,
        "mamba_head_dim": 32,
        "n_groups": 2,
        "chunk_size": 16,
    },
    "lfm2": TEXT
    | {
        "num_hidden_layers": 3,
        "num_attention_heads": 2,
        "num_key_value_heads": 1,
        "layer_types": ["conv", "full_attention", "conv"],
        "block_auto_adjust_ff_dim": False,
        "tie_word_embeddings": True,
    },
    "granitemoehybrid": TEXT
    | {
        "num_hidden_layers": 3,
        "num_attention_heads": 2,
        "num_key_value_heads": 1,
        "layer_types": ["mamba", "attention", "mamba"],
        "position_embedding_type": "nope",
        "attention_multiplier": 0.2,
        "intermediate_size": 32,
        "shared_intermediate_size": 64,
        "num_local_experts": 4,
        "mamba_n_heads": 4,
        "mamba_d_state": 32,
        "mamba_chunk_size": 16,
    },
    "qwen3_moe": GROUPED | EXPERTS | {"num_experts": 4},
    "olmo3": TEXT | {"sliding_window": 8, "layer_types": GEMMA_LAYERS},
    "llama4": _multimodal(
        GROUPED
        | {
            "num_hidden_layers": 4,
            "intermediate_size": 32,
            "intermediate_size_mlp": 128,
            "num_local_experts": 4,
            "interleave_moe_layer_step": 2,
            "attention_chunk_size": 32,
            "floor_scale": 32,
        },
        VISION
        | {
            "intermediate_size": 128,
            "image_size": 28,
            "vision_output_dim": 32,
            "projector_input_dim": 32,
            "projector_output_dim": 32,
        },
    ),
}
