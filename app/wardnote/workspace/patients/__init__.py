"""Who a note is about."""
