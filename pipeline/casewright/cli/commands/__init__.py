"""One module for each command. Heavy imports wait until `run`."""
