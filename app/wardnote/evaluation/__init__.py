"""Scoring the pipeline against references."""
