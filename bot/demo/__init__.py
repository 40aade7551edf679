"""The real bot in a simulated server, shown in a browser. Needs the `demo` extra."""
