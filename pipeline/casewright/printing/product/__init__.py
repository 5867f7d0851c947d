"""What makes a case a product: its cover, a rules sheet for customers and a tuck box."""
