"""The arithmetic and wording of play. Nothing here touches a file or a screen."""
