"""The players' page. The terminal stays the only writer: a phone is sent their view, and sends requests."""
