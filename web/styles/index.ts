import { controls } from "./controls";
import { text } from "./text";

/** What every shadow root inside the element starts from. The colours are inherited from the theme. */
export const sharedStyles = [text, controls];
