"""Parts that many games have a use for, and that the engine must not know. They are public through the API."""
