"""Embedding models and adapters, and what their makers' libraries give."""

import json

from tests.models import built

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
MINILM_RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"

QUERY = "How many people live in Berlin?"
TEXTS = [
    "Berlin has about 3.7 million inhabitants.",
    "Tea",
    "  Ünïcode, 日本語 and 🦜 [SEP] in CAPITALS  ",
    "The museums of Berlin are well known, and so are its lakes. " * 6,
    "New York is famous for the Metropolitan Museum of Art.",
]
TOO_LONG = "One more sentence about nothing at all. " * 90
PROMPTS = ["Once upon a time there was a little house in a wood", "1, 2, 3,"]


def made(name):
    return built(__name__) / name


def reference(name):
    return json.loads(made("reference.json").read_text())[name]
