"""Results kept between runs, by the content that shaped them."""
