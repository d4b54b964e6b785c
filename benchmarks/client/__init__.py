"""The cost of the SDK itself, against a server that does no work."""
