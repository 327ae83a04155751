"""Story events as data: a closed vocabulary of steps, the runner that plays them, and their exact odds."""
