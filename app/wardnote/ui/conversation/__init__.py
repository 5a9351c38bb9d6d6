"""Who is speaking in a conversation: chips, roles and turns."""
