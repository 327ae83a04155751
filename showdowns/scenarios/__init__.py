"""Three small games, each a pure function: `apply(state, command) -> (state, happenings)`."""
