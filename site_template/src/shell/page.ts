// Runs in the pages around the games.
import { settleIn } from "./visit";

settleIn();
