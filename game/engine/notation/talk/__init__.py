"""The grammar of table talk: what a player would say to a dealer."""
