"""What a game in progress is made of: values, figures, the state, events and questions."""
