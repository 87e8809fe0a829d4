"""The live game: the command queue, saving, settings, the coach and the words for it all."""
