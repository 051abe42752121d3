"""Publishing: the command, the Voila server and its template, and the offline edition."""
