"""A model's files: finding and downloading them, and reading their config, adapters and sizes."""
