"""The catalogue of models. No weights."""
