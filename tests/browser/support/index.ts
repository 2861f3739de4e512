export { launchChromium, launchFirefox } from "./browsers.ts";
export { serve, type Server, type ServerOptions } from "./server.ts";
export { accessibilityFaults, watchFaults } from "./faults.ts";
export { examples, strictPolicy } from "./manual.ts";
export { startComparison } from "./page.ts";
