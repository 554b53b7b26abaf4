"""What one audience may see, worked out from a state."""
