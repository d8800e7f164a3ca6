"""Invented everyday documents: templates to train on, and a separate test set."""
