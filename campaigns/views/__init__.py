"""A settlement's pages. They only read: every change is a command."""
