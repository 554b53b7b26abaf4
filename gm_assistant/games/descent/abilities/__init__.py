"""What the words on the cards do. Each ability is written once, with its name, its meaning and its rules."""
