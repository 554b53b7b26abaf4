"""The assistant as Zargon: a proposal for one monster, or the whole of his turn. The tactics are a house rule."""
