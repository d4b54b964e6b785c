"""The families that each engine is tested on."""

from tests.models.families.configs import CONFIGS

FAMILIES = {
    "torch": list(CONFIGS),
    "mlx": [family for family in CONFIGS if family != "deepseek_v4"],  # mlx-lm lacks that one.
    "vllm": ["glm4_moe"],  # It starts slowly, and its multimodal models need torchvision.
}

_SEQUENTIAL_ON_TORCH = ("glm_moe_dsa", "deepseek_v32", "deepseek_v4", "llama4")

# Those that reuse an earlier turn although the template has since dropped its last tokens.
REUSE_TURNS = {
    "torch": [family for family in CONFIGS if family not in _SEQUENTIAL_ON_TORCH],
    "mlx": FAMILIES["mlx"],
    "vllm": [],  # It reuses whole blocks, which are longer than these turns.
}
