"""play.html: the part of the browser player that all games share."""
