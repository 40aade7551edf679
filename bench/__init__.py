"""Benchmarks. Each one measures the product beside a peer or a baseline."""
