"""What does a model's work: a supervised local worker, or a server."""
