"""Games as the window holds them: the host that runs one, and the handle by which menus know one."""
