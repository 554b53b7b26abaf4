"""What is printed on the base game's cards and dice."""
