"""What the games' case formats share."""
