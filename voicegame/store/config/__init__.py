"""The settings: what each one is, which source wins, and how one is changed."""
