version: 2
name: Screaming Nukalope
handle: screaming-nukalope
