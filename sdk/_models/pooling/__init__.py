"""What an embedding model's or a cross-encoder's files declare."""
