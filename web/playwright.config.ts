import { execFileSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

/** A subfolder, so that every test also proves that the page needs no particular place. */
const FOLDER = "/any/folder/";
const PORT = process.env.POCKET_WEB_PORT ?? "4222";
const baseURL = `http://127.0.0.1:${PORT}${FOLDER}`;

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "smoke", testDir: "smoke" },
    { name: "bench", testDir: "bench" },
  ],
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    // They would answer requests that a test wants to see. `offline.spec.ts` allows them.
    serviceWorkers: "block",
    reducedMotion: "reduce",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
      // WebGL in software, for machines with no graphics card.
      args: ["--enable-unsafe-swiftshader", "--disable-quic"],
    },
  },
  webServer: {
    // Vite's lock allows one server a project. That of a killed server still holds until its process
    // is reaped, which in a container may be never. The strict port keeps servers apart without it.
    command: `vite preview --bypass-lock --host 127.0.0.1 --port ${PORT} --strictPort --base ${FOLDER}`,
    url: baseURL,
  },
});
