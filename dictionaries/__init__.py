"""Shipped terms, by language and subject. Model-written."""
