version: 2
name: Aya the Survivor
handle: aya-the-survivor
