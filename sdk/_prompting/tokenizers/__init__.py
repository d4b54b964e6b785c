"""Tokenizers, whether they are transformers' or a GGUF file's."""
