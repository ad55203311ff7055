"""Publishing from CI: the lock that was last deployed is the one that counts."""
