"""Following a strategy with the player's own chips: practice and autoplay."""
