"""Models in GGUF files: finding them, and reading their metadata."""
