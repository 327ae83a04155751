version: 2
name: Echoes of Death
handle: echoes-of-death
