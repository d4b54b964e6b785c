"""Small random models of many architectures, on a torch engine in this process."""

import copy
import os

import pytest

from sdk._engines.interface import Sampling, TokenRequest

SMALL = {
    "vocab_size": 99,
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "initializer_range": 0.2,
    "pad_token_id": 0,
    "bos_token_id": 1,
    "eos_token_id": 2,
}
GROUPED = {"num_key_value_heads": 2, "head_dim": 8}
EXPERTS = {"num_experts_per_tok": 2, "moe_intermediate_size": 16}
LONG_ROPE = {"rope_type": "longrope", "short_factor": [1.0] * 4, "long_factor": [4.0] * 4}
DYNAMIC_ROPE = {"rope_type": "dynamic", "factor": 32.0, "rope_theta": 1e4}
MAMBA = {"mamba_n_heads": 4, "mamba_d_state": 8, "mamba_chunk_size": 16}
HYBRID = {
    "lfm2": {"num_key_value_heads": 2, "layer_types": ["conv", "full_attention"]},
    "qwen3_5_text": {
        **GROUPED,
        "layer_types": ["linear_attention", "full_attention"],
        "linear_key_head_dim": 8,
        "linear_value_head_dim": 8,
        "linear_num_key_heads": 2,
        "linear_num_value_heads": 4,
    },
    "falcon_h1": {**GROUPED, **MAMBA, "mamba_d_ssm": 32},  # A mixer beside each attention.
}
BATCHED = {
    "llama": GROUPED,
    "qwen2": {**GROUPED, "rope_parameters": DYNAMIC_ROPE, "max_position_embeddings": 1024},
    "gpt2": {},
    "gpt_neox": {},
    "mistral": {**GROUPED, "sliding_window": 7},
    "qwen3_moe": {**GROUPED, **EXPERTS, "num_experts": 4},
    "gemma2": {**GROUPED, "sliding_window": 7, "attn_logit_softcapping": 0.5},
    "gpt_oss": {**GROUPED, "sliding_window": 7, "num_local_experts": 4, "num_experts_per_tok": 2},
    "deepseek_v3": {"num_key_value_heads": 4, "kv_lora_rank": 8, "q_lora_rank": 8},
    **HYBRID,
}
SEQUENTIAL = {
    "bloom": {},
    "mamba": {},
    "openai-gpt": {"tie_word_embeddings": False},  # It keeps no cache.
    # Some answers cross the original length.
    "phi3": {"rope_parameters": LONG_ROPE, "original_max_position_embeddings": 66},
    "granite": {**GROUPED, "rope_parameters": DYNAMIC_ROPE, "max_position_embeddings": 32},
    "llama4_text": {**GROUPED, "no_rope_layers": [0, 0], "floor_scale": 8, "moe_layers": []},
}
GREEDY = Sampling(repetition_penalty=1, temperature=0, min_p=0, top_k=0, top_p=1, seed=0)
DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.cuda)]


def make(kind, device="cpu", **changes):
    import torch
    import transformers

    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(
        kind, **SMALL | (BATCHED | SEQUENTIAL)[kind] | changes
    )
    # Only this attention has all that an architecture can ask for.
    model = transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager")
    with torch.no_grad():
        for name, parameter in model.named_parameters():
            if name.endswith("A_log"):  # Or the state would forget a token at once.
                parameter.uniform_(-4, -1)
    return model.to(device).eval()


def start(model, *, adapters=None, paths=None, **options):
    from sdk._engines.torch.engine import TorchEngine

    options = {"compile": False} | options  # On a GPU it would take most of each test's time.
    return TorchEngine(model, 1024, options, None, adapters, paths=paths)


def kernel_device():
    return "cpu" if os.environ.get("TRITON_INTERPRET") else "cuda"


def runner_of(engine):
    return type(engine._runner).__name__


def pool_bytes(pool):
    """Without the row that is for padding."""
    return sum(tensor[1:].nbytes for tensor in pool.tensors)


def request(id_, prompt, length, sampling=GREEDY):
    return TokenRequest(
        id=id_,
        prompt=prompt,
        max_tokens=length,
        stop_tokens=frozenset(),
        sampling=sampling,
        logprobs=None,
    )


def drain(engine, requests):
    """One request joins at each step, and each leaves when it has its tokens."""
    waiting, answers, running = list(requests), {r.id: [] for r in requests}, 0
    while waiting or running:
        if waiting:
            engine.add(waiting.pop(0))
            running += 1
        for token in engine.step():
            answers[token.request_id].append(token.id)
            if len(answers[token.request_id]) == requests[token.request_id].max_tokens:
                engine.remove(token.request_id)
                running -= 1
    return list(answers.values())


def expected(model, prompt, length):
    import torch

    inputs = torch.tensor([prompt], device=model.device)
    model = copy.deepcopy(model)  # Dynamic RoPE would remember this prompt.
    output = model.generate(inputs, max_new_tokens=length, do_sample=False, eos_token_id=None)
    return output[0, len(prompt) :].tolist()


def force_kernels(monkeypatch, *names):
    """Even a tiny model gets these, for 1, 2, 4... rows. The last is for the rest."""
    from sdk._engines.torch.cpu import linear

    choice = [*names, *names[-1:] * len(linear.ROWS)][: len(linear.ROWS)]
    monkeypatch.setattr(linear, "_MIN_WEIGHTS", 1)
    monkeypatch.setattr(linear, "_choose", lambda *_: choice)
