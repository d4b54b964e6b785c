"""The inputs of an embedding model or a cross-encoder."""
