"""Starting at boot, under systemd."""
