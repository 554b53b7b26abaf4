"""What the play screen does: it turns keys and clicks into actions, and holds what is not yet saved."""
