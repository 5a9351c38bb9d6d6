"""Help from a local language model, which is never needed and can do no harm."""
