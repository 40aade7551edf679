"""/healthz and /metrics. Loaded only when GAMENIGHT_HTTP is set."""
