"""Loaders for BERT checkpoints and word vectors."""
