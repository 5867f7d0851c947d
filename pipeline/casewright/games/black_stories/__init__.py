"""Black Stories: Das Verhör: interrogation cards."""
