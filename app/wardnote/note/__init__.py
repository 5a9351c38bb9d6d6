"""What was heard, what was proposed and what people decided: plain data and pure functions."""
