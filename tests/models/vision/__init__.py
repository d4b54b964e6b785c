"""Pictures, tiny vision-language models, and what transformers' processor and `generate` give."""

import json

from tests.models import built

SMOL_VLM = "HuggingFaceTB/SmolVLM-256M-Instruct"


def made(name):
    return built(__name__) / name


def reference(name):
    return json.loads(made("reference.json").read_text())[name]
