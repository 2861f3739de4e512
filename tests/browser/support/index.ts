export { launchChromium, launchFirefox } from "./browsers.ts";
export { serve, type Server, type ServerOptions } from "./server.ts";
