"""How long a test waits for a page or a process."""

# In seconds. Only a failing test waits it out, so it is long enough for a busy machine.
PATIENCE = 90
