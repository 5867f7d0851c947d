"""Reports on how a case plays: what they are made of, and the files that they become."""
