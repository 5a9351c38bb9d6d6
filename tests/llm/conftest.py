from support.ollama import ollama_server, scripted_ollama

__all__ = ["ollama_server", "scripted_ollama"]
