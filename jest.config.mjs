import { availableParallelism } from "node:os";

const roots = ["src", "netlify", "scripts", "editor"].map((folder) => `<rootDir>/${folder}`);

/** Outside Jest's sandbox, a worker loads the code and reads a site once, not once for each file. */
const inNode = (displayName, testMatch, ...setups) => ({
  displayName,
  testMatch,
  roots,
  runner: "<rootDir>/scripts/__tests__/runner.mjs",
  setupFilesAfterEnv: ["setup", ...setups].map((name) => `<rootDir>/scripts/__tests__/${name}.mjs`),
});

// These hold for any firm.
const ON_BOTH = "**/(budgets|html|links|security).built.test.ts";

// A file's ending picks where it runs.
export default {
  testTimeout: 30_000,
  // Jest would leave a core free. A single worker would keep old code under --watch.
  maxWorkers: Math.max(2, availableParallelism()),
  projects: [
    inNode("node", ["**/*.test.ts", "!**/*.(built|firm|browser|full|engines|shipped).test.ts"]),
    inNode("browser", ["**/*.browser.test.ts"]),
    inNode("full", ["**/*.(browser|full).test.ts"], "in-full"),
    inNode("built", ["**/*.built.test.ts"]),
    inNode("shipped", ["**/*.shipped.test.ts"]),
    inNode("engines", ["**/*.engines.test.ts"]),
    inNode("firm", ["**/*.firm.test.ts", ON_BOTH], "on-second-firm"),
    {
      displayName: "dom",
      testMatch: ["**/*.test.tsx"],
      roots,
      testEnvironment: "jsdom",
      transform: {
        "\\.(js|tsx?)$": [
          "@swc/jest",
          { jsc: { target: "es2022", transform: { react: { runtime: "automatic" } } } },
        ],
      },
      transformIgnorePatterns: ["/node_modules/(?!stemmer)"],
      // Reading a global is slow in the sandbox.
      sandboxInjectedGlobals: [
        "Array",
        "Object",
        "Math",
        "String",
        "Number",
        "Set",
        "Map",
        "Symbol",
      ],
      setupFilesAfterEnv: ["<rootDir>/src/__tests__/dom-setup.ts"],
      moduleNameMapper: { "\\.css$": "<rootDir>/src/__tests__/class-names.ts" },
    },
  ],
};
