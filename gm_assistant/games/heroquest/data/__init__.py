"""What is printed on the cards, and the entries of the rule look-up."""
