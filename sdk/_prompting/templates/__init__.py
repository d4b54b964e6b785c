"""Chat through a model's Jinja template."""
