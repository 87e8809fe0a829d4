"""What each intention of the key table does. Each module supplies the handlers for one subject."""
