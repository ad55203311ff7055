// Runs in every page's head, so that the first paint has the player's theme.
import { applyLook, readLook } from "./look";

applyLook(readLook());
