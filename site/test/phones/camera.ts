import { join } from "node:path";
import type { Page } from "@playwright/test";

/** What every fake camera sees. Chromium reads the file when a page opens its camera. */
export const CAMERA = join(import.meta.dirname, "../../test-results/camera.mjpeg");

/** Holds a phone's screen in front of the cameras. One JPEG is a film of one frame. */
export const holdUp = (page: Page) => page.screenshot({ path: CAMERA, type: "jpeg", quality: 60 });
