"""Settings in a model's files are applied as transformers applies them, or refused."""
