<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AppearanceSection</name>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These choices are for your account only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply to the sign-in screen too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Korean, Vietnamese and French texts are model-translated. No native speaker has checked them. The language of your notes does not change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language of the interface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved. {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BrowseTab</name>
    <message>
        <source>Search by term, heard form or sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ward&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a sentence, as the recogniser would write it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retired {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing would be proposed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is needed for typing. Choose a function key, or hold Ctrl or Alt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is already the key for “{1}”. Change that one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dictation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record, or stop recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dictate more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next suggestion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous suggestion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave as heard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the first choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the second choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the third choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept all sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the rest as heard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List refused edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I have checked this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign and copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De-identified copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop or resume transcribing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an addendum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of the event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to another patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold or release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change speaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge with previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip finding speakers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss or retire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show dismissed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hear next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>A complete unit after a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dose or an amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draft needs no addendum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drug name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A negation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note can hold {0} hours at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note needs both the patient&apos;s name and ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part of the note was too long for the LLM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rollback cannot be rolled back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A signed note cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A signed note cannot be discarded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word on its own, not heard clearly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an addendum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An addendum needs its text and a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An administrator must release it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edit of more than {0} characters is a rewrite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask an administrator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask another administrator to do this, so that the ward always has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background work failed ({0} in {1}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use the workspace:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use {0}:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to {0}:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the name and the ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check what is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check who said it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm who is speaking first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect one and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it, then choose again with: wardnote models use NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete that folder and install it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubtful places still to check: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter your name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the speakers stopped unexpectedly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the speakers was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the reason for moving a signed note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IU is misread as IV or 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is open in another program, close it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the point is missed, .5 reads as 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the point is missed, 1.0 reads as 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the dictionary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it running?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It adds a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It adds or drops a word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It adds, drops or changes content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot recognise speech.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes a hesitation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes a negation, side, route or time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes a number, unit, negation, side, route or time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes a part of a valid term.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes a unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes only case or spacing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could turn a term into its opposite, such as hypo into hyper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not sound like what was heard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It drops a prefix that negates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends at {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is only a part of the word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the name of a patient or a colleague.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It joins or splits a prefix that negates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It rewrites a number or a unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It says the same in other letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sounds like this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes away a part of the body or a symptom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep only what they meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the change again instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory may be short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More text has just arrived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Morphine and magnesium are mistaken for each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved from another patient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No LLM is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No listed abbreviation has these letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No microphone was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has approved this yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be played: no speaker or headphones were found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was erased:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was heard, so there is no passage to score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama answers at {0}, with {1} local model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama answers at {0}, with {1} local models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama does not answer at {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format the column as Text and type it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not all of {0} was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a conversation has consent to withdraw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a nurse&apos;s account can work with notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an administrator can do that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an annotator can work on the dictionary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only its author can discard a draft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only part of the unit was said.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other drugs sound much like this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback stopped: the speaker or headphones are no longer available.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug it in, or choose another in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it back from a backup, or move that folder away to start anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the caret inside a turn, where the next person starts to speak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QD and QOD are mistaken for each other and for QID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it, then sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recognisers invent this phrase when nobody speaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording stopped at {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the right column to term.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewers often reject this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the later change back first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {0} of the audit log has been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {0} of the audit log is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run: wardnote models get community-1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run: wardnote models {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it again as .xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it again as CSV UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as .xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong ({0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speakers were not told apart, because no speaker model is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speech was heard here, but no words were recognised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spelled-out letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the recording first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the recording that is under way first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions still to accept or reject: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ID {0} belongs to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LLM answered about the wrong speakers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LLM gave an answer that could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LLM listed more names than the note can hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LLM says: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LLM takes this for a mishearing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LLM took too long to answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LLM&apos;s address must be a host and a port, such as 127.0.0.1:11434.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LLM&apos;s answer was cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audio fits this best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audio is not fully transcribed yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer may be short of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer was too busy and missed some sound, first near {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to Ollama broke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo has no accounts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dictionary&apos;s helper stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edit lies outside the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The erasure is not finished: {0}:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key file {0} cannot be read:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key file {0} cannot be written:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language model gave this to another speaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language model&apos;s helper stopped, so it gave no more suggestions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The microphone was unplugged or stopped working.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The microphone {0} cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name or the password is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name or the recovery code is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note is already under this patient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of speakers must be 1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password needs at least {0} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recogniser keeps stopping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recogniser repeated words here that do not seem to have been said again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording was stopped after {0} minutes behind the lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording was stopped because someone else signed in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search for names was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speaker corrected themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speaker model in {0} failed ({1}: {2}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speakers are still being told apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speech model in {0} cannot be loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speech model {0} is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of the event is in the future.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a workspace in {0} already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is an account named {0} already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no language {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sound: the PortAudio library is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no term.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no text yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no turn before this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These may be ordinary words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This account is disabled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This correction was made in an earlier note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This dose was not heard clearly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This drug was not heard clearly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is also an ordinary word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This may be a drug, but no name fits it well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This negation was not heard clearly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note has been erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note has no audio to transcribe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note is on hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note is still coming in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This recording was cut off at {0}, by a crash, a power cut or a full disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This side was not heard clearly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sound has more than one meaning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sounds like another language ({0}), so the text may be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This speech model does not know the language {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This suggestion has just changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many wrong passwords.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again in {0} s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type words as they stand in the note, or select them in the preview.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U is misread as 0 or 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a folder on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use that window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait, or skip that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wardnote closed while this audio was coming in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wardnote is locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wardnote is open already on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wardnote needs {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was heard sounds more like {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write mcg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write term in the cell above the first name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write yes, or nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write “unit”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quotation mark is out of place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a term or a heard form is longer than {0} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ambiguous is {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>letters were lost when the file was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the language {0} is not one of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the spreadsheet has made a date, a number or an error of a cell ({0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>database or disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disk I/O error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the terms could be under {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no term.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} and {1} may be different terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} answers at {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be opened:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be read as a Wardnote dictionary:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be read:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be written:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} could replace the workspace&apos;s own files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} did not answer as Ollama should ({1}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} ends early or is damaged: {1} s could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} ends early or is damaged: {1} s of {2} s could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has more than {1} rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no audio track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no header row with a column named {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no terms under its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has two columns named {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} holds no audio that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is a valid term as it stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is in a format that cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is larger than {1} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is longer than the limit of {1} hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is missing or empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not an Excel workbook, or is damaged, or has a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not an audio file, or is too damaged to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not this workstation, and no administrator has allowed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is on a network drive, where notes can be corrupted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} must end in .csv, .tsv, .xlsx or .db.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} reads only {1} tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} redirects elsewhere, which Wardnote never follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} runs in the cloud, so Wardnote will not use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} stands for {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} tells speakers apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was not saved:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} → {1} is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, row {1}:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, row {1}: the workbook is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, row {1}: there are more cells than columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>µg is misread as mg.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeidentifyForm</name>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type, or select in the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it through: places, dates and some names are not found. The note is not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} It is still a draft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De-identified copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masked while ticked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language model is looking for more names…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as {0}. The file is not encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language model was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the rules looked for names. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>email</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>date of birth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The de-identified text is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the de-identified copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Detail</name>
    <message>
        <source>Sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking it against the stored notes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a row to see its sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Signed with this term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ The reviewer did not use this term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would change {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sentence has no recording.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dictation</name>
    <message>
        <source>Choose the patient and press {0} or Enter. Speak once the bar at the top turns red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is this note about?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DictionaryScreen</name>
    <message>
        <source>Parts of the dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EntryForm</name>
    <message>
        <source>Add an entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge into one term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty: found by sound alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ambiguous: it can mean something else, so always check it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this spelling for every heard form of the term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the term first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>Import terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dictionaries (*.csv *.tsv *.txt *.xlsx *.db)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the ward&apos;s terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel (*.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TSV (*.tsv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wardnote dictionary (*.db)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries exported to {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Something went wrong ({0}). Your earlier work is saved. Check the last step.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FirstRun</name>
    <message>
        <source>At least {0} characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the first account. Notes and recordings stay on this computer, encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name, as it should appear on notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language you usually dictate in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I have written this code down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the code down and tick the box first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start using Wardnote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the password is forgotten, only this code can unlock the notes. It is shown only now. Write it down and keep it away from this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Signed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcription failed. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcription is stopped at {0} of {1}. Resume it before signing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcribing: {0} of {1} done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for medical terms…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the change did</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dictionary has not been changed yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the change did: the first {0} of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll back the change to {0}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What came from the queue returns to it. Signed notes stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolled back {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, since rolled back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not among the ward&apos;s entries</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportForm</name>
    <message>
        <source>Import terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a conflict, keep ours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace ours with the file&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is saved as one change, or not at all. History can roll it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading and checking the file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} to add · {1} in conflict · {2} refused · {3} already here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ours: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has nothing new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries imported: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was imported. {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Imports</name>
    <message>
        <source>Import audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audio ({0})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File {0} of {1}: {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose recording is this?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not imported: {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeysSection</name>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a key, then press the new key, the foot pedal or the microphone&apos;s button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeysSheet</name>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every key works while a Korean or Vietnamese input method is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>Spoken language</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LevelMeter</name>
    <message>
        <source>Microphone level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The microphone hears nothing. Check that it is not muted, and speak closer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too loud: the sound is distorted. Hold the microphone further away.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LlmLine</name>
    <message>
        <source>The language model is still reading. You need not wait for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model&apos;s edits refused: {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LlmSection</name>
    <message>
        <source>Language model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional. A model run by Ollama reads each new note and suggests terms and roles. Every suggestion is one to check, and signing never waits for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: notes stay on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test and list models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roles, words, roles (usual)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words, roles, words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roles, words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words, roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words only (quickest)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roles, words, roles, words, roles (slowest)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is recommended, but it is unmeasured: nobody has tested it on clinical notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For an administrator: the one server in the hospital that may be sent notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order of passes in a conversation (a dictation gets words only)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama&apos;s address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On-premises server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} (recommended)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the text of notes to {0}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an administrator should allow this, for a server that the hospital runs. Unless the address starts with https://, the text crosses the network unencrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow this server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking {0}…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Wardnote demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed in as {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo: nothing here is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No notes to review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dictate a note, or drop a recording anywhere in this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop recording and close Wardnote?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything said so far is kept. The note will be finished when Wardnote next opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dictionary · {0} new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MicrophoneSection</name>
    <message>
        <source>Dictation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes are saved at once, and apply from the next recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the microphone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language that a new note starts in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} (not connected)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speak as you would dictate. The bars should pass the middle. Nothing is kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Patient</name>
    <message>
        <source>ID {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bed {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PatientForm</name>
    <message>
        <source>&amp;Dictation: one voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Conversation: several voices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone in it has &amp;agreed to be recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patient&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bed (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spoken language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or choose a recent patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A conversation needs everyone&apos;s consent. Tick the box once you have it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QueueTab</name>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back in the queue: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismissed {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show dismissed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been dismissed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is waiting. Corrected terms appear here once their note is signed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved as ambiguous: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the selected rows…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of these {1} rows have warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ordinary words are approved as ambiguous. Rows that are not allowed stay in the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Often rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewers keep rejecting it, so it is one to check again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in the dictionary&apos;s file, but nobody here has approved it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordingBar</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the microphone…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RefusedList</name>
    <message>
        <source>Refused edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” to “{1}”
{2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language model proposed these, and the safety check kept them out of the note. If one is right, listen and type it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Sign and copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not signed, and nothing was copied. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed and copied. Paste it into the chart of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcribe this recording again in {0}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text, and every correction made to it, will be replaced. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Role</name>
    <message>
        <source>Clinician</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interpreter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RolesForm</name>
    <message>
        <source>Says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A role holds for the whole note. A detail takes its place in the signed text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is speaking?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role of speaker {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail for speaker {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nurse, daughter…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>Not saved. {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>{0} sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} to check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} doubtful</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left as heard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched by sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learned on this ward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heard: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easily confused with {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side of the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error-prone notation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spoken correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perhaps never said</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speech without text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaker changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word on its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worth a listen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If one of these was said, choose it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note can no longer be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} left to review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press {0} for the next one, or type anywhere to correct the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dictating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text appears at each pause in your speech.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can review the text as it arrives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to sign. Listen to the recording, and check the language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the speakers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the text through meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is speaking?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press {2} if the roles and turns are right, or {3} to change a role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the note through, then press {1} to sign and copy it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SignIn</name>
    <message>
        <source>At least {0} characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recovery code was shown when Wardnote was first set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New password again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you decide and sign is recorded under your name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the password and sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I forgot my password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Speakers</name>
    <message>
        <source>Who said the selected words?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who said this turn?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who speaks from here on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns copied with their roles: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} This note is not signed yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new speaker</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SpeakersStrip</name>
    <message>
        <source>Roles confirmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telling the speakers apart…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>The note&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No words were recognised here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No words were recognised here. Listen, and type what was said.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>This note has no recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Waveform</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>{0} and {1} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(by sound)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Often rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, ambiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet proposed in a signed note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept rate {0}%: {1} of {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not allowed. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also an ordinary word, so it should always be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same words are already written as {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks like a person&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed sentences where reviewers did not use this term: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored sentences it would change: {0}. Signed notes stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would change no stored sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} Only the latest were tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drug stays one to check until a second person approves it, or, if yours is the only account, until you approve it again on a later day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a second approval: {0}. {1}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Worklist</name>
    <message>
        <source>Worklist</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WorklistModel</name>
    <message>
        <source>To review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed by {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready, with a warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcription failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcription stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcribing…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
