"""The families that each engine is tested on."""

from tests.models.families.configs import CONFIGS

FAMILIES = {
    "torch": list(CONFIGS),
    "mlx": [family for family in CONFIGS if family != "deepseek_v4"],  # mlx-lm lacks that one.
    "vllm": [],
}

# Those that reuse an earlier turn although the template has since dropped its last tokens.
REUSE_TURNS = {
    "torch": ["qwen3_vl", "gemma3", "glm4_moe", "deepseek_v3"],
    "mlx": FAMILIES["mlx"],
    "vllm": [],  # It reuses whole blocks, which are longer than these turns.
}
