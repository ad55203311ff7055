import { find } from "../shell/dom";
import { connectExtras } from "../shell/panels";
import { fitViewport } from "../shell/viewport";
import { Controller } from "./ui/controller";
import { connectInput } from "./ui/input";
import { openModes } from "./ui/modes";
import { Session } from "./ui/session";

const modes = openModes();
// Where the address names a day that is refused, there is no game but the dialogs still open.
const controller = modes.length ? new Controller(new Session(modes)) : undefined;
connectExtras(controller);
if (controller) connectInput(controller);

// On its side, a phone has the sky beside the rack and needs less height.
fitViewport((height) => {
  find("#app").toggleAttribute("data-cramped", height < (innerWidth < 500 ? 440 : 290));
});
