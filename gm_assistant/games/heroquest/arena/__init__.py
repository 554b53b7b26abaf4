"""The World's End Tournament: its turns, its teams and its trophies."""
