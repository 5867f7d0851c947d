"""From paths to results: finding, checking and building cases."""
