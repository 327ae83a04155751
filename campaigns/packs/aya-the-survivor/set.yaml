version: 1
name: Aya the Survivor
handle: aya-the-survivor
