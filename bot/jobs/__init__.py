"""The scheduler and the worker pool."""
