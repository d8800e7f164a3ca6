"""Converts examples to packed training batches."""
