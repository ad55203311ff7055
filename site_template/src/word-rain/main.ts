import { connectExtras } from "../shell/panels";
import { Controller } from "./ui/controller";
import { connectInput } from "./ui/input";
import { openModes } from "./ui/modes";
import { Session } from "./ui/session";
import { fitAboveKeyboard } from "./ui/viewport";

const modes = openModes();
// Where the address names a day that is refused, there is no game but the dialogs still open.
const controller = modes.length ? new Controller(new Session(modes)) : undefined;
connectExtras(controller);
if (controller) connectInput(controller);
fitAboveKeyboard();
