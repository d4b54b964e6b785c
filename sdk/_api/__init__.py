"""What users call. Every call is a view of one stream of updates from a backend."""
