from msgspec.structs import replace

from support.ward import wait_until
from wardnote.llm.settings import LlmSettings


def test_switching_the_llm_off_ends_a_request_under_way(ward, scripted_ollama):
    workspace = ward.workspace
    scripted_ollama.awake.clear()
    workspace.set_preferences(replace(workspace.preferences, llm=scripted_ollama.settings))
    note = ward.write("Sleeps well and needs a new creme.")
    wait_until(lambda: scripted_ollama.chats)
    workspace.set_preferences(replace(workspace.preferences, llm=LlmSettings()))
    wait_until(lambda: not workspace.is_asking_llm(note.id), most_s=60)
    assert (len(scripted_ollama.chats), note.summary.notice) == (1, "")
