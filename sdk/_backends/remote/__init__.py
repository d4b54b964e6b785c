"""The backend for an OpenAI-compatible server. Only `http` touches the network."""
